#include "app/input.hpp"

#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <utility>

namespace hitbox {

Input::Input(SDL_Window* window, double scale) : window_(window), scale_(scale) {
    ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
    // The backend turns this off, and then a quick drag out of the window loses the mouse.
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "1");
    // An idle window could leave a blinking cursor switched off.
    ImGui::GetIO().ConfigInputTextCursorBlink = false;

    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ImeUserData = this;
    platform.Platform_SetImeDataFn = [](ImGuiContext* context, ImGuiViewport*, ImGuiPlatformImeData* cursor) {
        Input& input = *static_cast<Input*>(context->PlatformIO.Platform_ImeUserData);
        input.keyboard_.set_typing(cursor->WantTextInput);
        if (cursor->WantVisible) { // An input method shows its candidates beside the text cursor.
            const auto in_points = [&](float units) { return static_cast<int>(units * input.scale_); };
            const SDL_Rect line{in_points(cursor->InputPos.x), in_points(cursor->InputPos.y), 1,
                                in_points(cursor->InputLineHeight)};
            SDL_SetTextInputRect(&line);
        }
    };
}

Input::~Input() {
    ImGui::GetPlatformIO().Platform_SetImeDataFn = nullptr;
    ImGui_ImplSDL2_Shutdown();
}

void Input::take(SDL_Event event) {
    if (event.type == SDL_MOUSEBUTTONUP) {
        // A release outside may name no window. The backend would drop it, and the button would stick.
        event.button.windowID = SDL_GetWindowID(window_);
    }
    if (event.type == SDL_MOUSEMOTION) {
        // A finger lands and presses at once. ImGui keeps those a frame apart only if it knows of the finger.
        const bool finger = event.motion.which == SDL_TOUCH_MOUSEID;
        ImGui::GetIO().AddMouseSourceEvent(finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
        pointer_ = Vec2{event.motion.x, event.motion.y};
        send_pointer();
    } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP || event.type == SDL_TEXTINPUT) {
        keyboard_.take(event);
    } else if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERMOTION || event.type == SDL_FINGERUP) {
        take_touch(event.tfinger);
    } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
    if (event.type == SDL_MOUSEBUTTONUP && event.button.which == SDL_TOUCH_MOUSEID) {
        pointer_.reset(); // A lifted finger hovers over nothing, so it leaves no tooltip.
        send_pointer();
    }
}

void Input::take_touch(const SDL_TouchFingerEvent& event) {
    if (SDL_GetTouchDeviceType(event.touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return; // A Mac reports the fingers on its trackpad too.
    }
    glm::ivec2 points{};
    SDL_GetWindowSize(window_, &points.x, &points.y);
    const Vec2 place = Vec2{event.x, event.y} * Vec2{points} / scale_;
    auto touch = std::ranges::find(touches_, event.fingerId, &Touch::id);
    if (touch == touches_.end()) {
        touch = touches_.insert(touch, {event.fingerId, {place, place}});
    }
    touch->finger.at = place;
    touch->lifted = event.type == SDL_FINGERUP;
}

std::vector<Finger> Input::take_fingers() {
    std::vector<Finger> fingers;
    for (Touch& touch : touches_) {
        fingers.push_back(touch.finger);
        touch.finger.before = touch.finger.at;
    }
    std::erase_if(touches_, [](const Touch& touch) { return touch.lifted; });
    return fingers;
}

void Input::set_scale(double scale) {
    if (std::exchange(scale_, scale) != scale) {
        send_pointer();
    }
}

void Input::start_frame() {
    keyboard_.update_text_input();
    ImGuiIO& io = ImGui::GetIO();
    io.SetAppAcceptingEvents(false); // The backend would send the pointer's place in points.
    ImGui_ImplSDL2_NewFrame();
    io.SetAppAcceptingEvents(true);
    if (SDL_GetMouseFocus() != window_ && !ImGui::IsAnyMouseDown()) {
        pointer_.reset();
        send_pointer();
    }
}

bool Input::is_unfinished() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty() || ImGui::IsAnyMouseDown();
}

void Input::send_pointer() const {
    const glm::vec2 place = pointer_ ? glm::vec2(*pointer_ / scale_) : glm::vec2(-FLT_MAX);
    ImGui::GetIO().AddMousePosEvent(place.x, place.y);
}

} // namespace hitbox
