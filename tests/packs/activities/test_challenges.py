from courses import WITH_RUN, activities_in, everything_in

GOAL = {"says": "Settle at once", "check": "max(yours.round(1).moves) < 0.4"}


def test_the_build_proves_that_each_challenge_can_be_won_and_does_not_start_won(course):
    course.assert_marked_errors(
        WITH_RUN.replace("\n", "\n        ")
        + """  three: {like: plain, k: 3}
          settled: {like: plain, centres: [[2, 2.6666666667], [8, 7]]}
        stages:
          - title: S
            content:
              - challenge: Unwinnable
                kind: place
                run: plain
                goals:
                  - says: Tight
                    check: yours.inertia < 1  # error: does not meet ... inertia is 8.6666666667
                solution: [[2, 3], [8, 7]]
              - challenge: Already won
                id: won
                kind: place
                run: plain  # error: won before anything is moved
                goals: [{says: Split, check: "same_groups(yours, 'AAABBB')"}]
                solution: [[2, 3], [8, 7]]
              - challenge: Unreachable
                kind: place
                run: plain
                goals: [{says: Empty, check: yours.sizes.B == 0}]
                solution: [[2, 3], [50, 50]]  # error: (50, 50) is off the map
              - challenge: Unproved
                kind: place
                run: plain
                goals: [{says: Empty, check: yours.sizes.B == 0}]  # error: nothing shows
              - challenge: Wrong picks
                kind: pick
                run: plain
                solution: [1, 2]  # error: does not win ... 1, 2 and 3; 4, 5 and 6
              - challenge: Ring starts there
                kind: predict
                run: plain
                centre: B
                tolerance: 1.5  # error: moves only 1
              - challenge: No such centre
                kind: predict
                run: plain
                centre: C  # error: unknown centre 'C'
              - challenge: Misfit
                kind: name
                run: three
                carry: won  # error: do not fit
              - stepper: plain
                carry: later  # error: unknown earlier 'place' challenge
              - {challenge: Later, id: later, kind: place, run: plain}
        """
    )


def test_the_solution_is_in_the_key_and_not_on_the_students_site(course):
    challenge = {"challenge": "Place them", "kind": "place", "run": "plain", "goals": [GOAL]}
    course.content(challenge | {"solution": [[2.0137, 2.6], [8, 7]]}).built()
    assert "A at (2.0137, 2.6) and B at (8, 7)" in course.text("answers.pdf", "staff")
    assert "Settle at once" in course.text("worksheet.pdf")
    assert b"2.0137" not in everything_in(course.out / "student/one")


def test_picks_and_predictions_come_from_the_run(course):
    course.content(
        {"challenge": "One of each", "kind": "pick", "run": "plain"},
        {
            "challenge": "All of B",
            "kind": "pick",
            "run": "plain",
            "points": "{{ plain.members.B }}",
        },
        {"challenge": "Ring", "kind": "predict", "run": "plain", "centre": "A"},
    ).built()
    each, exact, ring = activities_in(course.out / "student/one/index.html")
    assert (each["wanted"], exact["wanted"]) == ([[0, 1, 2], [3, 4, 5]], [[3], [4], [5]])
    assert (ring["start"], ring["ending"]) == ([1, 2], "(2, 2.67)")
    key = course.text("answers.pdf", "staff")
    assert all(
        words in key for words in ("1, 2 or 3; 4, 5 or 6", "4, 5 and 6", "A moves to (2, 2.67)")
    )
    assert not list(course.out.glob("student/assets/pyodide*")), "these need no Python"
