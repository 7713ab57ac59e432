"""Plays each of the four activity lessons to its end, right and wrong."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from courses import REPOSITORY, text_of
from playing import (
    answer,
    assert_accessible,
    check,
    choose,
    drag,
    fill_cells,
    middle,
    on_map,
    press,
    question,
    run_code,
    says,
    swipe,
)

LABS = REPOSITORY / "content/labs"


@pytest.fixture
def lesson(visit, bundled_site):
    return lambda name, **options: visit(bundled_site / "student" / name / "index.html", **options)


def progress(page):
    return expect(page.locator("#progress"))


def test_the_tutorial(lesson):
    page = lesson("kmeans-tutorial")
    stepper = page.locator(".stepper")
    press(stepper, "Run to the end")
    stepper.get_by_label("Number of clusters").fill("3")
    expect(stepper.locator(".picture")).to_contain_text("Cluster C")

    first = question(page, 1)
    expect(first).to_contain_text("Easy")
    check(first, "Give an answer first")
    choose(first, "Learning to spot spam from emails marked as spam", "Each email has a label")
    progress(page).to_have_text("1 of 7 answered")
    assert_accessible(page)
    choose(first, "Grouping news stories that use similar words", "Nobody gives the program")
    choose(question(page, 2), "The mean position of a cluster's points", "Correct")
    for option, words in (
        ("2", "more to tick"),
        ("3", "more to tick"),
        ("4", "40 to A and 20 to B"),
    ):
        choose(question(page, 3), option, words)
    choose(question(page, 4), "(19, 15)", "added the values")
    choose(question(page, 4), "(6.33, 5)", "(3 + 7 + 9) ÷ 3")
    choose(question(page, 5), "It falls every time, but much less after k = 3", "Correct")
    choose(question(page, 6), "(6.33, 5)", "after one round")
    choose(question(page, 6), "(8, 6)", "Correct")
    last = question(page, 7)
    last.get_by_text("Hint").click()
    expect(last.get_by_text("Square the difference in x first")).to_be_visible()
    answer(last, "20", "left out the weight")
    press(last, "Show the answer")
    says(last, "68")
    answer(last, "68", "Correct")
    progress(page).to_have_text("7 of 7 answered · 7 right")
    assert_accessible(page)


def test_the_van_by_touch_on_a_phone(lesson):
    page = lesson("delivery-van", width=390, has_touch=True)
    expect(page.get_by_text("Closing the tab removes them").first).to_be_visible()
    choose(question(page, 1), "One fact about every customer", "Correct")
    choose(question(page, 2), "(2, 5)", "north first")
    choose(question(page, 2), "(5, 2)", "Correct")
    answer(question(page, 3), "18", "That is the total")
    answer(question(page, 3), "6 mins", "Correct")

    distances = question(page, 4)
    fill_cells(distances, 4, 16, "spot a", 13, "", "B", 26, 10, "B")
    check(distances, "Fill in every part")
    distances.get_by_label("Home 5, To B").fill("4")
    check(distances, "8 of 9")
    expect(distances.locator("[aria-invalid=true]")).to_have_value("4")
    assert_accessible(page)
    distances.get_by_label("Home 5, To B").fill("5")
    check(distances, "Correct")

    homes = question(page, 5)
    for home, spot in ((2, "A"), (4, "B"), (6, "B"), (8, "B")):
        homes.get_by_role("button", name=f"Home {home}").tap()
        homes.get_by_role("button", name=f"Put it here: Spot {spot}").tap()
    check(homes, "3 of 4")
    assert_accessible(page)
    homes.locator(".boxes").evaluate("boxes => boxes.scrollIntoView({ block: 'center' })")
    grip = homes.get_by_role("button", name="Home 4").locator(".grip")
    swipe(page, middle(grip), middle(homes.get_by_role("group", name="Spot A")))
    check(homes, "Correct")

    fill_cells(question(page, 6), 8, 32, 24)
    check(question(page, 6), "added the values")
    fill_cells(question(page, 6), 2, "32/4", 6)
    check(question(page, 6), "Correct")

    steps = question(page, 7)
    check(steps, "Not yet")
    for word in ("Do it again", "Move each", "Give each", "Guess"):
        card, top = steps.locator(".card", has_text=word), middle(steps.locator(".card").first)
        swipe(page, middle(card.locator(".grip")), (top[0], top[1] - 20))
    check(steps, "Correct")

    fill_cells(question(page, 8), "Harbour", "Hills", "Riverside", "Harbour", *["not found"] * 2)
    check(question(page, 8), "copied the lookup table down")
    fill_cells(
        question(page, 8), "riverside", "Harbour", "Harbour ", "Riverside", "Not found", "Hills"
    )
    check(question(page, 8), "Correct")
    question(page, 8).get_by_label("C2").fill("harbor")
    check(question(page, 8), "Check the spelling")
    question(page, 8).get_by_label("C2").fill("Harbour")
    check(question(page, 8), "Correct")
    answer(question(page, 9), "2", "Correct")
    choose(question(page, 10), "The weight of a parcel", "how heavy")
    question(page, 10).get_by_label("The weight of a parcel").uncheck()
    question(page, 10).get_by_label("place on the map").check()
    choose(question(page, 10), "The district a customer lives in", "Correct")
    question(page, 11).get_by_label("Your journal").fill("Prices from product codes.")
    progress(page).to_have_text("11 of 11 answered · 10 right")
    assert_accessible(page)


def test_the_segmenter_gives_a_mistake_its_feedback_and_the_score_that_the_key_prints(
    lesson, bundled_site
):
    page, key = lesson("segmenter-lab"), text_of(bundled_site / "staff/segmenter-lab/answers.pdf")
    lab = question(page, 1)
    for name, words in {
        "same-cloud": "two centres in one cloud",
        "empty-cluster": "a cluster with no",
    }.items():
        run_code(lab, (LABS / f"segmenter/mistakes/{name}.py").read_text(), words)
        printed = re.findall(
            r"R² = [−\d.]+\d|ZeroDivisionError|not a list", key.partition(words)[0]
        )
        says(lab, printed[-1])
    assert_accessible(page)
    with_numpy = """import numpy as np
def predict(train_X, train_y, test_X):
    X, y = np.array(train_X), np.array(train_y)
    c = X[::9].copy()
    near = lambda P: ((P[:, None] - c) ** 2).sum(2).argmin(1)
    for _ in range(10):
        c = np.array([X[near(X) == i].mean(0) for i in range(4)])
    return np.array([y[near(X) == i].mean() for i in range(4)])[near(np.array(test_X))]
"""
    run_code(lab, with_numpy, "Target met: R² = 0.98, 50 of 50 points")
    lab.get_by_text("Show a solution").click()
    solution = (LABS / "segmenter/solution.py").read_text()
    assert lab.locator(".reveal pre").inner_text().strip() == solution.strip()

    choose(question(page, 2), "The training rows have no labels", "They do")
    choose(
        question(page, 2),
        "Code could get the training rows right just by remembering them",
        "Correct",
    )
    question(page, 3).get_by_label("Your journal").fill("An empty cluster.")
    run_code(question(page, 4), (LABS / "assign/mistakes/late-tie.py").read_text(), "higher index")
    for number, name in enumerate(("assign", "one-round", "spread-out"), 4):
        run_code(question(page, number), (LABS / name / "solution.py").read_text(), "Target met")
    progress(page).to_have_text("6 of 6 answered · 5 right")
    assert_accessible(page)


def test_the_music_game_by_mouse(lesson):
    page = lesson("music-groups")

    def next_screen(number, name="Next screen"):
        assert_accessible(page)
        press(page, name)
        expect(question(page, number)).to_be_visible()
        return question(page, number)

    def move(task, *pairs):
        for start, end in pairs:
            drag(page, on_map(task, *start), on_map(task, *end))
        press(task, "Run it")

    task = next_screen(1, "Start")
    for dots, words in (
        ([(1, 2), (2, 1)], "belong together"),
        ([(2, 1), (3, 9)], "You have 2"),
        ([(9, 5)], "Correct"),
    ):
        for dot in dots:
            page.mouse.click(*on_map(task, *dot))
        check(task, words)

    task = next_screen(2)
    move(task, ((5, 1), (2, 2)))
    says(task, "No star yet")
    drag(page, on_map(task, 6, 4), on_map(task, 3, 8))
    expect(task.get_by_role("img").first).to_have_accessible_name(
        re.compile(r"Flag B is at \(3, 8\), with listeners 3, 6, 8, 9, 12 and 15")
    )
    for tap in ((9, 2), (8, 6)):  # The way with no dragging.
        page.mouse.click(*on_map(task, *tap))
    move(task)
    says(task, "You earned the star")

    task = next_screen(3)
    press(page.locator(".stepper"), "Run to the end")
    expect(page.locator(".sentence")).to_contain_text("No listener changes group")
    choose(task, "When no listener changes group", "Correct")
    task = next_screen(4)
    assert "k-means" not in page.inner_text("body")
    task.get_by_text("Show the answer").click()
    assert "k-means" in page.inner_text("body")

    task = next_screen(5)
    drag(page, on_map(task, 1, 6), on_map(task, 6, 7))
    press(task, "See where it goes")
    says(task, "It moved to (2.6, 7). Your ring was 3.4 away")
    page.mouse.click(*on_map(task, 3, 7))
    press(task, "See where it goes")
    says(task, "Close!")

    task = next_screen(6)
    move(task)
    says(task, "No star yet")
    press(task, "Start again")
    move(task, ((3.5, 2.5), (2, 7)))
    says(task, "try several starts")
    choose(question(page, 7), "A person, by using three flags", "Correct")

    task = next_screen(8)
    move(task, ((5, 2), (2, 2)), ((1, 6), (3, 7.6)), ((8, 9), (8.3, 6)))
    says(task, "2 of 3 stars")  # B's listeners have their mean at (3.2, 8.2).
    task.get_by_text("Type the positions").click()
    task.get_by_label("B, Likes loud songs").fill("8")
    move(task)
    says(task, "3 of 3 stars")
    task.get_by_label("B, Likes loud songs").fill("4")
    move(task)
    says(task, "0 of 3 stars")
    expect(task).to_contain_text("Your best so far: 3 of 3 stars")

    task = next_screen(9)
    answer(task, "12, 15", "added the values")
    answer(task, "(4, 5)", "Correct")
    task = next_screen(10)
    for card in task.locator(".card").all_inner_texts():
        box = task.get_by_role("group", name="Needs labels" if "Learn" in card else "No labels")
        box.scroll_into_view_if_needed()
        drag(page, middle(task.locator(".card", has_text=card)), middle(box))
    check(task, "Correct")

    task = next_screen(11)
    picture = expect(task.get_by_role("img"))
    picture.to_have_accessible_name(
        re.compile(r"42 listeners.*Flag B is at \(3, 8\).*Flag C is at \(8.3, 6\)")
    )
    press(task, "Run to the end")
    for letter, name in zip("ABC", ("Sleepy", "Doom", "Dance"), strict=True):
        task.get_by_label(f"Group {letter}").fill(name)
    question(page, 12).get_by_label("Your journal").fill("I like two kinds.")
    progress(page).to_have_text("12 of 12 answered · 8 right")
    assert_accessible(page)
    page.reload()
    expect(question(page, 11).get_by_label("Group B")).to_have_value("Doom")
    page.get_by_role("link", name="Are clusters found or made?").last.click()
    expect(page).to_have_url(re.compile("reef-clusters"))


def tab_to(page, name, *presses):
    """Tabs to the next thing with this name, and presses keys on it."""
    for _ in range(60):
        page.keyboard.press("Tab")
        label = "e.ariaLabel ?? (e.labels?.[0] ?? e).innerText"
        if page.evaluate(f"(e => {label})(document.activeElement)").startswith(name):
            break
    else:
        pytest.fail(f"Tab never reaches {name}")
    for key in presses or ["Enter"]:
        page.keyboard.press(key)


def test_the_music_game_by_keyboard_alone(lesson):
    page = lesson("music-groups")
    keys = page.keyboard

    reach = partial(tab_to, page)

    def next_screen(number, name="Next screen"):
        reach(name)
        expect(page.locator("h2:focus")).to_be_visible()
        return question(page, number)

    def nudge(name, across, up):
        sideways = ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(int(across * 2))
        reach(f"Move {name}", *sideways, *["ArrowUp" if up > 0 else "ArrowDown"] * abs(int(up * 2)))

    def choose_until_right(task, first):
        reach(first, "Space")
        for _ in range(3):
            keys.press("Enter")
            if "Correct" in task.locator(".feedback").inner_text():
                return
            keys.press("ArrowDown")
        pytest.fail("no option is right")

    task = next_screen(1, "Start")
    reach("Pick from a list")
    for number in (1, 2, 3):
        reach(f"Listener {number} ", "Space")
    reach("Check")
    says(task, "Correct")
    task = next_screen(2)
    for flag in (("A", -3, 1), ("B", -3, 4), ("C", -1, 4)):
        nudge(*flag)
    reach("Run it")
    says(task, "You earned the star")
    task = next_screen(3)
    reach("Run to the end")
    choose_until_right(task, "When")
    next_screen(4)
    reach("Show the answer")
    task = next_screen(5)
    nudge("the ring", 1.5, 1)
    reach("See where it goes")
    says(task, "Close!")
    task = next_screen(6)
    nudge("B", -1, 5)
    reach("Run it")
    says(task, "You earned the star")
    choose_until_right(question(page, 7), ("A person", "The "))
    task = next_screen(8)
    for flag in (("A", -3, 0), ("B", 2, 2), ("C", 0.5, -3)):
        nudge(*flag)
    reach("Run it")
    says(task, "3 of 3 stars")
    task = next_screen(9)
    reach("Your answer", *"4,5", "Enter")
    says(task, "Correct")
    task = next_screen(10)
    reach(("Learn", "Put songs", "Find", "Bunch"), "Shift")
    for _ in range(6):
        card = page.locator(":focus").inner_text()
        for key in ("Enter", "Enter") if "Learn" in card else ("Enter",):
            keys.press(key)
        if "Learn" not in card:
            reach("Put it here: No labels")
    reach("Check")
    says(task, "Correct")
    task = next_screen(11)
    reach("Run to the end")
    expect(task.get_by_label("Group A")).to_be_visible()
    for letter in "ABC":
        reach(f"Your name for Group {letter}", *"Pop")
    reach("Your journal", *"Lots")
    progress(page).to_have_text("12 of 12 answered · 8 right")
    reach("Save or open your work")
    with page.expect_download():
        reach("Export project file")
