// Asks for the file that a task needs, and then carries the task out.
#include "platform/page.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "sandbox/files/folder_listing.hpp"
#include "ui/interface.hpp"

#include <fmt/ranges.h>

namespace hitbox {
namespace {

std::string file_name_for(const std::string& title, const char* ending = ".json") {
    std::string name = shortened(title, 40);
    std::ranges::replace_if(
        name,
        [](char letter) { return std::string_view(R"(/\:*?"<>|.)").find(letter) != std::string_view::npos; },
        '-');
    return (name.empty() ? "scene" : name) + ending;
}

/// The dialog refuses at once a name that `write_file` would refuse.
FileRequest request_to_write(FileKind kind, const char* title, const std::filesystem::path& start) {
    FileRequest request{title, true, {start.extension().string()}, start};
    request.objection = [kind](const auto& path) { return objection_to_writing(path, kind); };
    return request;
}

FileRequest request_to_save(const Sandbox& sandbox) {
    const Document& document = sandbox.document();
    // In a lesson, the title alone would be the name of the lesson's own file.
    const std::string name =
        file_name_for(sandbox.scene().title, document.is_lesson ? " scene.json" : ".json");
    FileRequest request{"Save the scene", true, {".json"}, document.file.value_or(name)};
    request.objection = [&document](const std::filesystem::path& path) {
        return objection_to_writing(path, FileKind::scene, fingerprint_if_own(document, path));
    };
    if (document.file) {
        request.problem = request.objection(*document.file);
        request.start = request.problem.empty() ? request.start : unused_name(request.start);
    }
    return request;
}

/// A teacher's lesson is offered its own file, unless it has been given another title.
FileRequest request_to_save_lesson(const LessonDraft& draft, const Course& course, const Sandbox& sandbox) {
    const std::optional<Attempt>& open = course.attempt;
    const bool is_own =
        open && open->id == open->lesson.content_id && draft_of(open->lesson).title == draft.title;
    FileRequest request{"Save the lesson", true, {".json"}, file_name_for(draft.title)};
    request.start = is_own ? absolute_path(open->lesson.file) : request.start;
    request.objection = [&draft, &course, &sandbox](const std::filesystem::path& path) {
        return objection_to_saving(path, draft, draft_source(course, sandbox));
    };
    return request;
}

FileRequest request_to_export(const ExportChoice& choice) {
    constexpr auto files = std::to_array<std::pair<FileKind, const char*>>( // In the order of `ExportFormat`.
        {{FileKind::svg, "figure.svg"},
         {FileKind::png, "figure.png"},
         {FileKind::gif, "run.gif"},
         {FileKind::table, "run.csv"}});
    const auto [kind, name] = files.at(static_cast<std::size_t>(choice.format));
    const std::string ending = std::filesystem::path(name).extension().string();
    const bool is_question = choice.figure.question && (kind == FileKind::svg || kind == FileKind::png);
    return request_to_write(kind, "Export to a file", is_question ? "question" + ending : name);
}

FileRequest request_for(const Interface& interface, const Ui& ui) {
    const Sandbox& sandbox = ui.sandbox;
    const std::vector<std::string> images = image_extensions();
    const std::filesystem::path folder = sandbox.document().file.value_or("").parent_path();
    const std::filesystem::path code_folder = sandbox.code().file.parent_path();
    switch (interface.file_task) {
    case FileTask::open: {
        FileRequest request{"Open a scene, a lesson, a Tiled map, an image or your code", false, images,
                            folder};
        request.extensions.insert(request.extensions.begin(),
                                  {".json", ".tmx", ".tmj", ".py", ".js", ".lua"});
        return request;
    }
    case FileTask::open_code:
        return {"Run a function of your own file", false, {".py", ".js", ".lua"}, code_folder};
    case FileTask::add_image:
        return {"Add an image as a sprite", false, images};
    case FileTask::save:
        return request_to_save(sandbox);
    case FileTask::save_colliders: {
        const bool is_tileset = sandbox.inspector().collider_export.format == ColliderFormat::tiled;
        std::filesystem::path file = sandbox.frames().sheet.image->file;
        return request_to_write(is_tileset ? FileKind::tileset : FileKind::colliders, "Save the colliders",
                                file.replace_extension(is_tileset ? ".tsx" : ".jsonl"));
    }
    case FileTask::open_course:
        return {"Go into the folder of lessons, and press Choose", false, {".json"}, {}, true};
    case FileTask::save_lesson:
        return request_to_save_lesson(interface.forms.draft, ui.course, sandbox);
    case FileTask::worksheet:
        return request_to_write(FileKind::web_page, "Save the worksheet",
                                file_name_for(interface.forms.worksheet_title, ".html"));
    case FileTask::hand_in:
        return request_to_write(FileKind::hand_in, "Save your hand-in",
                                file_name_for(interface.forms.student, " hand-in.json"));
    case FileTask::open_hand_ins:
        return {"Go into the folder of hand-ins, and press Choose", false, {".json"}, {}, true};
    case FileTask::marks:
        return request_to_write(FileKind::table, "Save the marks", "marks.csv");
    case FileTask::export_file:
        break;
    }
    return request_to_export(interface.forms.export_choice);
}

/// In a page the file becomes a download, so there is no dialog. A scene or a lesson is stored too, for Open
/// recent.
[[maybe_unused]] std::filesystem::path path_in_page(Interface& interface, const FileRequest& request) {
    const std::filesystem::path name = request.start.filename();
    if (interface.file_task != FileTask::save_lesson) {
        const bool is_scene = interface.file_task == FileTask::save;
        return (is_scene ? make_page_folder() : std::filesystem::temp_directory_path()) / name;
    }
    // Each save updates the lesson's file, so it must be the same file.
    std::filesystem::path& file = interface.forms.draft_file;
    file = request.start.has_parent_path() ? request.start : file;
    if (file.filename() != name || !request.objection(file).empty()) {
        file = make_page_folder() / name;
    }
    return file;
}

} // namespace

void ask_for_file(Ui& ui, Interface& interface, InterfaceFrame& frame) {
    const FileRequest request = request_for(interface, ui);
    if constexpr (!in_browser) {
        interface.files.open(request);
    } else if (request.saving) {
        use_file(ui, interface, frame, path_in_page(interface, request));
    } else {
        std::vector<std::string> extensions = request.extensions;
        extensions.insert(extensions.end(),
                          {".tsx", ".tsj", ".tx", ".tj"}); // A map needs its tilesets with it.
        page_pick_files(fmt::to_string(fmt::join(extensions, ",")).c_str(), request.wants_folder);
    }
}

void browse_folder(Ui& ui, Interface& interface, const std::filesystem::path& folder) {
    interface.file_task = FileTask::open;
    FileRequest request = request_for(interface, ui);
    request.start = folder;
    interface.files.open(request);
}

void use_file(Ui& ui, const Interface& interface, InterfaceFrame& frame, const std::filesystem::path& path) {
    if (interface.file_task == FileTask::open || interface.file_task == FileTask::add_image ||
        interface.file_task == FileTask::open_code || interface.file_task == FileTask::open_course) {
        open_file(ui, path);
    } else if (interface.file_task == FileTask::save_lesson) {
        ui.send(command::SaveLesson{path, interface.forms.draft});
    } else if (interface.file_task == FileTask::worksheet) {
        ui.send(command::SaveWorksheet{path, interface.forms.worksheet});
    } else if (interface.file_task == FileTask::hand_in) {
        ui.send(command::SaveHandIn{path, interface.forms.student, interface.forms.student_number});
    } else if (interface.file_task == FileTask::open_hand_ins) {
        ui.hand_ins = path;
        ui.wants_file = FileTask::marks;
    } else if (interface.file_task == FileTask::marks) {
        ui.send(command::SaveMarks{path, interface.forms.marks.csv});
    } else if (interface.file_task == FileTask::save) {
        ui.send(command::Save{path});
    } else if (interface.file_task == FileTask::save_colliders) {
        ui.send(command::SaveColliders{path});
    } else {
        frame.export_to = Export{interface.forms.export_choice, path};
    }
}

} // namespace hitbox
