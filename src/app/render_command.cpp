#include "app/render_command.hpp"

#include "app/data_folder.hpp"
#include "app/display.hpp"
#include "app/sandbox_frame.hpp"
#include "app/simulate.hpp"
#include "image/errors.hpp"
#include "image/files.hpp"
#include "image/png.hpp"
#include "sandbox/picture.hpp"
#include "scene/words.hpp"
#include "ui/style.hpp"

#include <fmt/format.h>

namespace hitbox {

void run_render(const RenderOptions& options) {
    if (lower_case(options.output.extension().string()) != ".png") {
        throw InputError(
            fmt::format("{}: cannot write that kind of file; end the name in .png", options.output.string()));
    }
    Sandbox sandbox = make_sandbox(data_folder(), options.scene);
    const Vec2 size{options.width, options.height};
    perform(sandbox, command::Resize{size});
    perform(sandbox, command::Seek{steps_in(options.seconds, sandbox.scene.settings.timestep)});

    const Bitmap picture = options.ui ? paint_window(
                                            size, [] { set_up_imgui(data_folder()); }, frames_of(sandbox))
                                      : paint(picture_of(sandbox));
    write_file(options.output, encode_png(picture));
}

} // namespace hitbox
