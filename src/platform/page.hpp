// What the web page does for the program in a browser. These functions are written in JavaScript, in
// packaging/web/imports.js. A desktop has no page, so call them only under `if constexpr (in_browser)`.
#pragma once

namespace hitbox {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

/// A page sees only the files that it is given, so a path is seldom what is wrong there.
inline constexpr const char* cure_for_missing_file =
    in_browser ? "open a folder that holds all the files, or if they lie side by side, choose them at once"
               : "check the path";

extern "C" {

/// Opens the browser's file picker. `extensions` is like ".png,.gif". What the user picks arrives as a drop.
void page_pick_files(const char* extensions, bool wants_folder);

/// Call when a file has been written. One of the user's is downloaded, and the settings are stored.
void page_file_written(const char* path);

/// Returns false if another tab holds the lock. A lock lasts until its tab is closed or reloaded.
bool page_try_lock(const char* path);

void page_copy_text(const char* text);

/// Replaces all that follows the page's own name in the address bar.
void page_set_address(const char* ending);

/// Copies a link to the scene, and shows it in the address bar unless that names a lesson.
void page_copy_link(const char* scene);

/// Call in every frame. Typing brings up the keyboard of a touch screen.
void page_set_typing(bool typing);

/// Call in every frame. Fills the page's two live regions, which a screen reader reads out.
void page_speak(const char* explanation, const char* focused_control);

void page_set_full_screen(bool full);

/// Starts a worker that runs the student's file, and that cannot reach the page or what it has stored.
void page_start_runner(const char* path);
void page_stop_runner();
void page_write_runner(const char* text);
/// Takes up to `size` bytes of the runner's replies (stream 1) or of what the student's code printed (2).
int page_read_runner(int stream, char* buffer, int size);

/// Call in every frame. The numbers are shares of the window's size, and a width of 0 hides the editor.
void page_place_editor(double x, double y, double width, double height, bool is_dark);
/// Shows the file in the editor, which writes each change back to it.
void page_edit_file(const char* path);

} // extern "C"

} // namespace hitbox
