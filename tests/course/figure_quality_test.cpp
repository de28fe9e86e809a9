// Holds every built-in scene, lesson slide and worksheet figure to the rules of a textbook's figures.
#include "course/fixture.hpp"
#include "draw/clipping.hpp"
#include "geometry/polygon.hpp"
#include "sandbox/inspector.hpp"

#include <regex>

namespace hitbox::test {
namespace {

struct TextbookFigures : Lessons {
    const Vec2 slide{940, 580};
    const Vec2 on_paper{440, 280};

    /// Calls `check` with the sandbox on each question, and on each answer, with the usual numbers and with a
    /// worksheet's.
    void for_each_slide(const std::function<void(const Question&, std::optional<double> answer)>& check) {
        std::mt19937 random(1);
        for (const LessonEntry& entry : course.lessons) {
            const Lesson usual = read_lesson(entry.path, sandbox.sprites());
            const Lesson drawn = parse_lesson(usual.source, entry.path, sandbox.sprites(), &random);
            for (const auto& [lesson, canvas] :
                 {std::pair{&usual, slide}, {&usual, on_paper}, {&drawn, on_paper}}) {
                for (const Question& question : lesson->questions) {
                    SCOPED_TRACE(fmt::format("{}, {} wide: {}", entry.id, canvas.x, question.text));
                    const double answer = reveal_answer(*lesson, question, sandbox);
                    if (all_hold(question.when, sandbox)) {
                        resize_scene_pane(canvas);
                        check(question, answer);
                        pose_question(*lesson, question, sandbox);
                        resize_scene_pane(canvas);
                        check(question, std::nullopt);
                    }
                }
            }
        }
    }

    /// Calls `check` on each slide, and at three moments of each scene, with its velocities shown.
    void for_each_picture(const std::function<void()>& check) {
        for_each_slide([&](const Question&, std::optional<double>) { check(); });
        for (const BuiltInScene& scene : std::vector(sandbox.built_in_scenes())) {
            perform(sandbox, c::Open{scene.path});
            perform(sandbox, c::ShowTab{Tab::why});
            perform(sandbox, c::Show{&Overlays::velocities});
            resize_scene_pane(slide);
            for (const double seconds : {0.0, 1.0, 2.0}) {
                SCOPED_TRACE(fmt::format("{} at {} s", scene.title, seconds));
                perform(sandbox, c::Seek{std::llround(seconds / sandbox.scene().settings.timestep)});
                check();
            }
        }
    }

    void resize_scene_pane(Vec2 canvas) {
        perform(sandbox, c::Resize{canvas * Vec2{second_view(sandbox) == SecondView::none ? 1 : 2, 1}});
    }
};

/// Each label's words and box. The smaller numbers of an axis or a cell are no labels.
std::vector<std::pair<std::string, Bounds>> label_boxes(const DrawList& list) {
    std::vector<std::pair<std::string, Bounds>> boxes;
    for (const Primitive& item : list.items) {
        if (const auto* line = std::get_if<TextLine>(&item); line != nullptr && line->size >= 13) {
            const Vec2 half{text_width(line->text, line->size) / 2, line->size / 2};
            boxes.emplace_back(plain(line->text), around(line->at + Vec2{half.x, 0}, half));
        }
    }
    return boxes;
}

/// Each arrow from its tail to its tip, in view units. An arrow is a shaft, and then a filled triangle.
std::vector<Vec2> arrows_in(const DrawList& list, std::optional<Ink> ink = {}) {
    std::vector<Vec2> arrows;
    for (std::size_t i = 1; i < list.items.size(); ++i) {
        const auto* shaft = std::get_if<Stroke>(&list.items[i - 1]);
        const auto* head = std::get_if<Fill>(&list.items[i]);
        if (shaft != nullptr && head != nullptr && head->points.size() == 3 && shaft->points.size() == 2 &&
            head->ink == ink.value_or(head->ink)) {
            arrows.push_back(head->points[0] - shaft->points[0]);
        }
    }
    return arrows;
}

/// Whether there is one scale at which every vector has its arrow, or is too short to have one.
bool share_a_scale(const std::vector<Vec2>& vectors, const std::vector<Vec2>& arrows) {
    const double longest = glm::length(std::ranges::max(vectors, {}, length_squared));
    return std::ranges::any_of(arrows, [&](Vec2 of_longest) {
        const double scale = glm::length(of_longest) / longest;
        return std::ranges::all_of(vectors, [&](Vec2 vector) {
            const auto matches = [&](Vec2 arrow) { return glm::distance(arrow, scale * vector) < 1e-6; };
            return scale * glm::length(vector) < 1 || std::ranges::any_of(arrows, matches);
        });
    });
}

TEST_F(TextbookFigures, DrawAllVelocitiesToOneScaleAndAllMomentaToOne) {
    int compared = 0;
    for_each_picture([&] {
        for (const bool by_mass : {false, true}) {
            std::vector<Vec2> vectors;
            const Vec2 observer = watched_center(sandbox).value_or(RigidState{}).velocity;
            for (const Body& body : sandbox.snapshot().world.bodies) {
                const Vec2 velocity = as_seen(body.motion.velocity - observer, sandbox.units());
                if (is_dynamic(body) && glm::length(velocity) > 5 * pixel_length_in(sandbox.units()) &&
                    contains(visible(sandbox.camera()), body.motion.position)) {
                    vectors.push_back(velocity * (by_mass ? body.mass : 1));
                }
            }
            const Overlays& shown = sandbox.view().overlays;
            if ((by_mass ? shown.momenta : shown.velocities) && vectors.size() > 1 && !open_step(sandbox)) {
                EXPECT_TRUE(share_a_scale(vectors, arrows_in(scene_pane(sandbox)))) << by_mass;
                ++compared;
            }
        }
    });
    EXPECT_GT(compared, 30);
}

TEST_F(TextbookFigures, MagnifyAllPenetrationVectorsAlikeAndBarTheirTails) {
    for (const auto& [chosen, other] : {std::pair{1.0, 3.0}, {3.0, 1.0}, {2.0, 30.0}}) {
        const auto ball = [](double x, double y) { return SceneBody{"ball", {{Circle{40}}, {{x, y}}}}; };
        perform(sandbox,
                c::Load{{.bodies = {ball(0, 0), ball(80 - chosen, 0), ball(0, 200), ball(80 - other, 200)}}});
        const DrawList picture = scene_pane(sandbox);
        const std::vector<Vec2> arrows = arrows_in(picture, Ink::penetration);
        ASSERT_EQ(arrows.size(), 2);
        EXPECT_TRUE(share_a_scale({{chosen, 0}, {other, 0}}, arrows));
        const auto is_bar = [](const Primitive& item) {
            const auto* line = std::get_if<Stroke>(&item);
            return line != nullptr && line->pen.ink == Ink::penetration && line->pen.width > 2 &&
                   std::abs(line->points[0].x - line->points[1].x) < 1e-6;
        };
        EXPECT_EQ(std::ranges::count_if(picture.items, is_bar), 2);
    }
}

TEST_F(TextbookFigures, KeepTheirLabelsOffTheBodies) {
    for_each_picture([&] {
        const Snapshot& snapshot = sandbox.snapshot();
        const Camera& camera = sandbox.camera();
        for (const auto& [words, box] : label_boxes(scene_pane(sandbox))) {
            const Collider label({Aabb{size(box) / camera.zoom}}, {to_scene(camera, center(box))});
            for (BodyId id = 0; id < snapshot.world.bodies.size(); ++id) {
                // A level is all around, and in a crowd there is no clear space.
                const bool counts =
                    snapshot.collider(id).tiles() == nullptr && !snapshot.world.bodies[id].motion.removed &&
                    (snapshot.world.bodies.size() < 60 || ink_of(snapshot.choice, id) != Ink::other);
                // A cart has its name written on its side.
                const bool is_written_on =
                    sandbox.scene().is_track && contains(snapshot.bounds(id), label.bounds());
                EXPECT_FALSE(counts && !is_written_on && intersects(label, snapshot.collider(id)))
                    << words << " covers " << snapshot.appearances[id].name;
            }
        }
    });
}

TEST_F(TextbookFigures, HaveNoLeaderThatCrossesAnotherOrALabel) {
    std::size_t count = 0;
    for_each_picture([&] {
        const DrawList picture = scene_pane(sandbox);
        std::vector<Segment> leaders;
        for (const Primitive& item : picture.items) {
            const auto* line = std::get_if<Stroke>(&item);
            if (line == nullptr || line->points.size() != 2 || line->pen.width != 1 ||
                line->pen.opacity != 0.8) {
                continue;
            }
            const Segment leader{line->points[0], line->points[1]};
            for (const Segment& other : leaders) {
                EXPECT_FALSE(segments_meet(leader.from, leader.to, other.from, other.to));
            }
            for (const auto& [words, box] : label_boxes(picture)) {
                EXPECT_FALSE(clip_to_bounds(box, leader)) << words;
            }
            leaders.push_back(leader);
        }
        count += leaders.size();
    });
    EXPECT_GT(count, 10) << "The test must recognise a leader.";
}

TEST_F(TextbookFigures, AreFilledByTheirBodies) {
    for_each_slide([&](const Question&, std::optional<double> answer) {
        Bounds all;
        for (const Bounds& body : sandbox.snapshot().all_bounds()) {
            all = merged(all, to_view(sandbox.camera(), body));
        }
        const Vec2 share = size(all) / sandbox.camera().size;
        EXPECT_TRUE(contains(Bounds{{}, sandbox.camera().size}, all));
        // An answer's frame also holds the path that the bodies took.
        EXPECT_GT(std::max(share.x, share.y), answer ? 0.25 : 0.45);
    });
}

TEST_F(TextbookFigures, ShowTheGivensOfAQuestionAndTheValueOfAnAnswer) {
    // A given that follows one of these words is of another moment than the figure's.
    const std::regex given(R"((mass, at |that velocity is −)?)"
                           R"((x = [\d.]*\d|[\d.]+(?= (kg|px|m/s))))");
    for_each_slide([&](const Question& question, std::optional<double> answer) {
        const std::string words = fmt::to_string(fmt::join(words_in(picture_of(sandbox)), "\n"));
        if (answer && question.choices.empty()) {
            EXPECT_THAT(words, testing::HasSubstr(answer_text(question, *answer, sandbox.units())));
        }
        for (std::sregex_iterator found(question.text.begin(), question.text.end(), given);
             !answer && found != std::sregex_iterator(); ++found) {
            EXPECT_TRUE((*found)[1].matched || words.find(found->str()) != std::string::npos)
                << found->str() << " is not among\n"
                << words;
        }
    });
}

TEST_F(TextbookFigures, HoldTheWallsThatAQuestionSpeaksOf) {
    const Lesson lesson = parse_lesson(R"({"title": "T", "scene": "05-heavy-against-light.json",
        "question": {"text": "Does B reach the wall?", "ask": "intersects"}})",
                                       sandbox.assets() / "scenes" / "mine.json", sandbox.sprites());
    pose_question(lesson, lesson.questions[0], sandbox);
    EXPECT_TRUE(contains(visible(sandbox.camera()), lesson.scene.settings.walls.value()));
}

TEST_F(TextbookFigures, LoseTheirValuesOnceABodyMoves) {
    open("circles");
    EXPECT_THAT(words_in_picture(), testing::HasSubstr("radius 50 px"));
    perform(sandbox, c::SetPosition{{400, 300}});
    EXPECT_THAT(words_in_picture(), testing::Not(testing::HasSubstr("radius 50 px")));
}

TEST_F(TextbookFigures, OnAWorksheetAreDescribedAndOnlyTheKeyHasTheAnswer) {
    const std::string html = worksheet_html({find_lesson(course, "turning").path, 1, 1}, sandbox);
    const auto between = [&](const std::string& from, const std::string& to, std::size_t start) {
        start = html.find(from, start) + from.size();
        return html.substr(start, html.find(to, start) - start);
    };
    const std::size_t key = html.find("<div class=\"key\">");
    const std::string answer = between("<b>", "</b>", key);
    EXPECT_THAT(between("<svg", "<defs>", 0),
                testing::AllOf(testing::HasSubstr("role=\"img\""), testing::HasSubstr("<title>The figure of"),
                               testing::HasSubstr("A (jet) is an axis-aligned box"),
                               testing::HasSubstr("the old box"), testing::Not(testing::HasSubstr(answer))));
    EXPECT_THAT(between("<desc>", "</desc>", key), testing::HasSubstr("width = " + answer));
}

TEST_F(TextbookFigures, ShowACollisionBeforeAndAfterToOneScale) {
    open("centre-of-mass");
    const DrawList pair = figure_of(sandbox, {.panes = {.caption = false}, .before_after = true});
    // 1 kg at 0.7 m/s meets 2 kg at −0.2 m/s elastically, and each velocity is mirrored in 0.1 m/s.
    EXPECT_THAT(words_in(pair),
                testing::IsSupersetOf({"Before", "0.7 m/s", "0.2 m/s", "After", "0.5 m/s", "0.4 m/s"}));
    EXPECT_TRUE(share_a_scale({{0.7, 0}, {-0.2, 0}, {-0.5, 0}, {0.4, 0}}, arrows_in(pair)));
    EXPECT_TRUE(is_legible(pair));

    const DrawList question = figure_of(sandbox, {.question = true, .before_after = true});
    EXPECT_THAT(question.description,
                testing::AllOf(testing::HasSubstr("0.7 m/s"), testing::Not(testing::HasSubstr("0.5 m/s"))));
}

TEST_F(TextbookFigures, AnimateEachStepOfTheOpenAlgorithm) {
    perform(sandbox, c::Explain{Algorithm::gjk});
    const std::size_t last = open_step(sandbox)->last();
    Animation animation(sandbox, seconds_to_animate(sandbox), {.size = Vec2{800, 500}});
    for (std::size_t step = 0; step <= last; ++step) {
        const DrawList frame = animation.next().value();
        EXPECT_EQ(frame.size, Vec2(800, 500));
        EXPECT_THAT(words_in(frame),
                    testing::Contains(testing::HasSubstr(fmt::format("step {} of {}", step, last))));
    }
    EXPECT_FALSE(animation.next());
    EXPECT_EQ(animation.progress(), 1);
    EXPECT_EQ(animation.frame_seconds(), seconds_a_step);
}

TEST_F(TextbookFigures, RefuseAGivenWithNothingToShow) {
    EXPECT_THAT(refusal_of(R"("question": {"text": "x", "ask": "depth", "givens": [{"at": [0, 0]}]})"),
                testing::AllOf(testing::HasSubstr("givens[0]"), testing::HasSubstr("text")));
}

} // namespace
} // namespace hitbox::test
