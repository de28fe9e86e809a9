// Lets `hitbox check` test a mover in C#. Put yours in Mover.cs, or start from a cure. Copy this file beside
// it, and run
//
//     hitbox cure axes --language csharp > Mover.cs
//     mcs Move.cs Mover.cs -out:mine.exe
//     hitbox check --test move --format plain -- mono mine.exe
//
// On Windows, leave out mono.
using System;
using System.Globalization;

public static class Program {
    static Mover.Box BoxAt(float[] numbers, int at) =>
        new Mover.Box { x = numbers[at], y = numbers[at + 1], w = numbers[at + 2], h = numbers[at + 3] };

    public static void Main() {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture; // 0.5, and never 0,5.

        // Each line is one move: x y w h dx dy count, then x y w h for each solid.
        // To debug, use Console.Error.
        string line;
        while ((line = Console.ReadLine()) != null) {
            float[] numbers = Array.ConvertAll(line.Trim().Split(' '), float.Parse);
            var solids = new Mover.Box[(int)numbers[6]];
            for (int i = 0; i < solids.Length; i++) {
                solids[i] = BoxAt(numbers, 7 + 4 * i);
            }
            var end = Mover.Move(BoxAt(numbers, 0), numbers[4], numbers[5], solids);
            Console.WriteLine("{0:G9} {1:G9}", end.x, end.y);
        }
    }
}
