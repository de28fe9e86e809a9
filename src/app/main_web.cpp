// The program in a browser. A page must never wait, so there is no `main` with a loop in it. Instead
// packaging/web/page.js calls these functions, and it calls `hitbox_frame` at each refresh of the screen.
#include "app/main_loop.hpp"
#include "platform/page.hpp"
#include "scene/object_writer.hpp"

#include <fmt/ranges.h>
#include <imgui.h>

#include <utility>

namespace hitbox {
namespace {

std::unique_ptr<MainLoop> loop;
FrameInput from_page; ///< What the page has sent since the last frame.
/// The scene and the query that it was last set for.
std::pair<std::shared_ptr<const Scene>, std::string> in_address;

/// Makes the address name what is open, so that a reload comes back to it. A link to a scene stays in the
/// address until another scene is opened.
void update_address(const Application& application) {
    const Document& document = application.sandbox.document();
    const std::optional<Attempt>& attempt = application.course.attempt;
    const bool is_built_in =
        attempt && std::ranges::count(application.course.lessons, attempt->id, &LessonEntry::id) > 0;
    const std::pair now{document.saved, is_built_in ? "?lesson=" + attempt->id : ""};
    if (std::exchange(in_address, now) != now && !document.is_link) {
        page_set_address(now.second.c_str());
    }
}

/// The editor is part of the page, so it would cover a menu or a dialog.
void place_editor(const Application& application) {
    static std::filesystem::path edited;
    const std::optional<EditorPlace>& editor = application.interface.screen.editor;
    if (editor && std::exchange(edited, editor->file) != editor->file) {
        page_edit_file(edited.c_str());
    }
    const Bounds area = editor && !is_any_popup_open() ? editor->area : Bounds{{}, {}};
    const Vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    page_place_editor(area.min.x / window.x, area.min.y / window.y, size(area).x / window.x,
                      size(area).y / window.y, application.sandbox.preferences().theme == Theme::dark);
}

} // namespace

extern "C" {

/// Returns what went wrong, or null.
const char* hitbox_start(bool is_mac) {
    static std::string problem;
    try {
        loop = std::make_unique<MainLoop>(make_application({}));
    } catch (const std::runtime_error& error) {
        problem = error.what();
        return problem.c_str();
    }
    in_address.first = loop->application().sandbox.document().saved;
    ImGui::GetIO().ConfigMacOSXBehaviors = is_mac;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        page_copy_text(text);
    };
    return nullptr;
}

void hitbox_frame() {
    if (loop->window().needs_frame()) {
        loop->turn(std::exchange(from_page, {}));
        page_set_typing(ImGui::GetIO().WantTextInput);
        const Screen& screen = loop->application().interface.screen;
        page_speak(fmt::format("{}", fmt::join(screen.spoken, "\n")).c_str(), screen.focused.c_str());
        update_address(loop->application());
        place_editor(loop->application());
    }
}

void hitbox_keep_all() { loop->keep_all(); }

void hitbox_show_error(const char* message) {
    perform(loop->application().sandbox, command::Tell{message, true});
    loop->window().wake();
}

void hitbox_open_lesson(const char* id) {
    Application& application = loop->application();
    try {
        open_any(application.course, application.sandbox, find_lesson(application.course, id).path);
        loop->window().wake();
    } catch (const std::runtime_error& error) {
        hitbox_show_error(fmt::format("In the address, {}", error.what()).c_str());
    }
}

void hitbox_open_link(const char* scene) {
    from_page.link = scene;
    loop->window().wake();
}

void hitbox_stop_presenting() {
    perform(loop->application().sandbox, command::Present{false});
    loop->window().wake();
}

void hitbox_run_code(const char* path) {
    Sandbox& sandbox = loop->application().sandbox;
    perform(sandbox, command::RunCode{path, sandbox.code().function});
    loop->window().wake();
}

void hitbox_hear_runner() {
    loop->application().interface.code.serve(loop->application().sandbox);
    loop->window().wake();
}

void hitbox_drop(const char* path) {
    from_page.dropped.emplace_back(path);
    loop->window().wake();
}

/// Takes text that came with no key press: from a paste, an input method, or a touch screen's keyboard.
void hitbox_type(const char* text) {
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Super}) {
        ImGui::GetIO().AddKeyEvent(modifier, false); // ImGui takes no text while the Ctrl of Ctrl+V is held.
    }
    ImGui::GetIO().AddInputCharactersUTF8(text);
    loop->window().wake();
}

/// For the tests, which can see only a canvas: its text, and the middle of each control and body, as JSON.
const char* hitbox_screen() {
    static std::string json;
    const Sandbox& sandbox = loop->application().sandbox;
    Screen screen = loop->application().interface.screen;
    for (BodyId id = 0; id < sandbox.scene().bodies.size(); ++id) {
        const Vec2 at = screen.places["Canvas"].min +
                        to_view(sandbox.camera(), sandbox.snapshot().world.bodies[id].motion.position);
        screen.places["body/" + sandbox.scene().bodies[id].name] = {at, at};
    }
    json = R"({"text": )" + text_json(fmt::format("{}", fmt::join(screen.lines, " "))) + R"(, "places": [)";
    for (const auto& [name, place] : screen.places) {
        json += fmt::format("{}[{}, [{}, {}]]", json.ends_with('[') ? "" : ", ", text_json(name),
                            center(place).x, center(place).y);
    }
    return (json += "]}").c_str();
}

} // extern "C"

} // namespace hitbox
