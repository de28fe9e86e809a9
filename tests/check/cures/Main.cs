// `main.exe NAME` answers plain lines with the C# cure of that name. check_cures compiles it with the cures.
using System;
using System.Globalization;

public static class Program {
    static float[] Answer(string name, float[] n) {
        switch (name) {
        case "box-overlap":
            return new[] { BoxOverlap.Hits(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]) ? 1f : 0f };
        case "circle-overlap":
            return new[] { CircleOverlap.Hits(n[0], n[1], n[2], n[3], n[4], n[5]) ? 1f : 0f };
        case "penetration":
            var c = Penetration.Hits(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
            return new[] { c.hit ? 1f : 0f, c.distance, c.nx, c.ny };
        case "sat":
            return new[] { Sat.Hits(n) ? 1f : 0f };
        case "bounce":
            var v = Circles.Bounce(n[0], n[1], n[2], n[3], n[4], n[5],
                                   n[6], n[7], n[8], n[9], n[10], n[11], n[12]);
            return new[] { v.avx, v.avy, v.bvx, v.bvy };
        case "swept-box":
            var s = SweptBox.Sweep(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9]);
            return new[] { s.hit ? 1f : 0f, s.t, s.nx, s.ny };
        default:
            throw new ArgumentException("Main.cs does not call " + name + ".");
        }
    }

    public static void Main(string[] args) {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        string line;
        while ((line = Console.ReadLine()) != null) {
            float[] numbers = Array.ConvertAll(line.Trim().Split(' '), float.Parse);
            Console.WriteLine(string.Join(" ", Answer(args[0], numbers)));
        }
    }
}
