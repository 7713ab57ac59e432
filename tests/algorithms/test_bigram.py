import json
from collections import Counter
from fractions import Fraction
from itertools import chain, product, repeat

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

from courses import REPOSITORY
from lessonpress.algorithms.bigram import ALGORITHM
from lessonpress.algorithms.bigram.dice import roll_for
from lessonpress.algorithms.bigram.text import sentences_in
from lessonpress.kernel.algorithm import execute
from lessonpress.kernel.data import Data
from lessonpress.kernel.playback import Recipe, as_json, replay

ICE = ["Ice is cold.", "Fire is hot.", "Lava is hot."]
LESSON = yaml.safe_load((REPOSITORY / "content/lessons/next-word/lesson.yaml").read_text("utf-8"))
SENTENCES = st.lists(st.sampled_from(["aa", "bb", "cc", "dd"]), min_size=1, max_size=5).map(
    " ".join
)


def data_of(lines):
    return Data([], [], [[] for _ in lines], text={"text": lines}, headings={"text": "text"})


def run_of(lines, mistake=None, **settings):
    wrong = next((each for each in ALGORITHM.mistakes if each.name == mistake), None)
    return execute(ALGORITHM, data_of(lines), settings, {}, mistake=wrong)


def facts(*arguments, **settings):
    return ALGORITHM.facts(run_of(*arguments, **settings))


def edited(**fields):
    recipe = Recipe("bigram", data_of(ICE), {"choose": "likeliest"}, {}, ["lines"])
    changes = [{"name": name, "fields": [[text]], "rows": []} for name, text in fields.items()]
    asked = {"recipe": recipe, "changes": changes, "axes": [], "step": None}
    return json.loads(replay(as_json(asked)))


@given(st.lists(SENTENCES, min_size=1, max_size=6))
def test_the_counts_agree_with_scikit_learn(lines):
    counter = CountVectorizer(ngram_range=(2, 2), token_pattern=r"\S+")
    totals = counter.fit_transform(f"(start) {line} ." for line in lines).sum(axis=0).A1
    theirs = dict(zip(counter.get_feature_names_out(), totals, strict=True))
    for show in ("counting", "writing"):
        counts = run_of(lines, show=show).steps[-1].counts
        assert {" ".join(pair): times for pair, times in counts.items()} == theirs


@pytest.mark.parametrize(
    ("counts", "dice"), [([1, 2, 1], 1), ([5, 1], 1), ([3, 4], 2), ([35, 1], 2), ([30, 2, 5], 3)]
)
def test_over_every_throw_the_dice_are_exactly_fair(counts, dice):
    row = dict(zip("abc", counts, strict=False))
    results = [roll_for(row, chain(throw, repeat("1"))) for throw in product("123456", repeat=dice)]
    won = Counter(word for word, thrown in results if len(thrown) == 1)
    assert {word: Fraction(won[word], won.total()) for word in row} == {
        word: Fraction(times, sum(counts)) for word, times in row.items()
    }


def test_seeded_dice_write_each_sentence_as_often_as_its_chance():
    seen = Counter(facts(ICE, show="writing", seed=seed)["sentence"] for seed in range(900))
    by_hand = {
        f"{a} is {b}.": n / 9 for a in ("Ice", "Fire", "Lava") for b, n in (("cold", 1), ("hot", 2))
    }
    assert {each: facts(ICE)["chance"](each) for each in seen} == pytest.approx(by_hand)
    assert {each: times / 900 for each, times in seen.items()} == pytest.approx(by_hand, abs=0.04)


def test_a_seeded_run_can_be_rolled_again_by_hand():
    seeded = facts(ICE, seed=1)
    assert seeded["rolls"] == [1, 6]  # Python's Random(1) starts 0.134, 0.847.
    assert seeded["sentence"] == facts(ICE, rolls="1, 6", seed=9)["sentence"] == "Ice is hot."


def test_a_tie_goes_to_the_left_and_a_circle_is_cut_short():
    assert facts(["b", "a c", "a b"], choose="likeliest")["sentence"] == "A b."
    circling = facts(["no no no"], choose="likeliest", longest=4)
    assert (circling["sentence"], circling["finished"]) == ("No no no no…", False)


def test_words_lose_their_punctuation_and_names_keep_their_capitals():
    assert sentences_in(["“Kia ora,” said Tāne. TĀNE can’t pay 2.50—sorry!", "...", "Kia"]) == [
        ["kia", "ora", "said", "Tāne"],
        ["Tāne", "can't", "pay", "2.50", "sorry"],
        ["kia"],
    ]


def test_each_mistake_gives_what_a_student_would_write():
    assert [facts(ICE, each)["pair"]("is hot") for each in (None, "once", "backwards")] == [2, 1, 0]
    assert facts(ICE, "no_dice", rolls="6 1")["sentence"] == "Ice is hot."
    assert facts(ICE, rolls="6 1")["sentence"] == "Lava is cold."


def test_a_large_tables_picture_keeps_the_pair_in_use():
    run = run_of([" ".join(f"w{n}" for n in range(60))], show="writing", opening="w50")
    scene = run.picture(1).scene
    assert {"w50", "w51"} <= {note.text for note in scene.notes if note.bold}
    assert "Next word (18 of 61)" in [note.text for note in scene.notes]
    assert scene.x.length < 350


def test_students_can_edit_the_text_and_are_told_what_is_wrong():
    played = edited(lines="Snow is white\n\n  Snow is white. Ice is cold  \n", opening="ICE")
    assert played["outcome"] == [["It has written", "Ice is white."]]
    assert edited(lines=" \n") == {"error": "A stepper holds from 1 to 1000 lines of text."}
    assert edited(opening="snow") == {"error": "The text does not have the word 'snow'."}


def test_the_lesson_judges_each_sign_by_its_own_words():
    for sentence, animal, last in LESSON["data"]["possible"]["rows"]:
        assert sentence.removesuffix(".").split()[1::2] == [animal, last]


def test_faulty_runs_and_questions_are_refused_at_their_lines(course):
    course.assert_marked_errors(f"""
        title: T
        data:
          text: {{columns: [line], rows: [[Ice is cold.]]}}
          sizes: {{columns: [size], rows: [[1]]}}
          marks: {{columns: [line], rows: [["?!"]]}}
          long: {{columns: [line], rows: [[{"Go. " * 201}]]}}
        runs:
          fine: {{algorithm: bigram, data: text}}
          one: {{like: fine, data: sizes}}  # error: a single column of words
          two: {{like: fine, data: marks}}  # error: has no words
          three: {{like: fine, data: long}}  # error: 200 sentences, not 201
          four: {{like: fine, opening: ise}}  # error: the word 'ise' ... Did you mean
          five: {{like: fine, rolls: 1 7}}  # error: from 1 to 6
          six: {{like: fine, rolls: [1, 2]}}  # error: a line of text
        claims:
          - {{says: S, check: fine.chance("Ice is colt") == 0}}  # error: no 'colt' ... 'cold'
          - {{says: S, check: fine.pair("ice") == 0}}  # error: two words, not 1
          - {{says: S, check: fine.in_text(3)}}  # error: 3 is not text
        stages:
          - title: S
            content:
              - figure: {{run: fine, ring: [1]}}  # error: no points to ring
              - {{challenge: Pick, kind: pick, run: fine}}  # error: no points to pick
              - {{challenge: Place, kind: place, run: fine}}  # error: no marker to move
    """)
