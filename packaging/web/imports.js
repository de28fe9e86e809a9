// Defines the functions of src/platform/page.hpp, by passing each on to the `page` object of page.js.
addToLibrary({
    page_pick_files: (extensions, wantsFolder) => Module.page.pickFiles(UTF8ToString(extensions), wantsFolder),
    page_file_written: (path) => Module.page.fileWritten(UTF8ToString(path)),
    page_try_lock: (path) => Module.page.tryLock(UTF8ToString(path)),
    page_copy_text: (text) => Module.page.copyText(UTF8ToString(text)),
    page_set_address: (ending) => Module.page.setAddress(UTF8ToString(ending)),
    page_copy_link: (scene) => Module.page.copyLink(UTF8ToString(scene)),
    page_set_typing: (typing) => Module.page.setTyping(typing),
    page_speak: (explanation, focus) => Module.page.speak(UTF8ToString(explanation), UTF8ToString(focus)),
    page_set_full_screen: (full) => Module.page.setFullScreen(full),
    page_start_runner: (path) => Module.page.startRunner(UTF8ToString(path)),
    page_stop_runner: () => Module.page.stopRunner(),
    page_write_runner: (text) => Module.page.writeRunner(UTF8ToString(text)),
    page_read_runner: (stream, buffer, size) => Module.page.readRunner(stream, HEAPU8.subarray(buffer, buffer + size)),
    page_place_editor: (x, y, width, height, isDark) => Module.page.placeEditor([x, y, width, height], isDark),
    page_edit_file: (path) => Module.page.editFile(UTF8ToString(path)),
});
