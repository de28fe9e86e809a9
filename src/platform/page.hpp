// What the web page does for the program in a browser. These functions are written in JavaScript, in
// packaging/web/imports.js. A desktop has no page, so call them only under `if constexpr (in_browser)`.
#pragma once

namespace hitbox {

#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

extern "C" {

/// Opens the browser's file picker. `extensions` is like ".png,.gif". What the user picks arrives as a drop.
void page_pick_files(const char* extensions, bool wants_folder);

/// Call when a file has been written. One of the user's is downloaded, and the settings are stored.
void page_file_written(const char* path);

/// Returns false if another tab holds the lock. A lock lasts until its tab is closed or reloaded.
bool page_try_lock(const char* path);

void page_copy_text(const char* text);

/// Puts the scene in the address bar, and copies the address.
void page_copy_link(const char* scene);

/// Call in every frame. Typing brings up the keyboard of a touch screen.
void page_set_typing(bool typing);

void page_set_full_screen(bool full);

} // extern "C"

} // namespace hitbox
