"""Whatever a tournament stores can be exported, and imported into an empty folder."""

from random import Random

import pytest

from setref.rules.modes import MODES
from tests.tournaments.test_tournaments import show, tables
from tests.tournaments.test_two_folders import FOUR, Host, run

RULES = [
    "--penalty lockout",
    "--penalty lockout --no-penalty Alma --head-start Boris=2",
    "--penalty none --first-to 5",
    "--floor --no-penalty Boris --deck easy",
    "--head-start Alma=3 --head-start Chen=1 --first-to 9 --seating swiss --tie-break opponents",
    *(f"--mode {mode} --penalty lockout" for mode in MODES),
]


def assert_travels(setref, elsewhere):
    def stored(folder):
        games = folder.json("games")["games"]
        now = show(folder) | {"rounds": None}
        return now, sorted((it["id"], it["status"], str(it["standings"])) for it in games)

    elsewhere.ok("import", "-", stdin=setref.ok("export", "--all"))
    assert stored(elsewhere) == stored(setref)


def test_a_table_that_is_left_with_one_player_under_lockout(setref, elsewhere):
    run(setref, "tournament start cup Ann Bob --penalty lockout", "tournament leave Bob")
    assert_travels(setref, elsewhere)


@pytest.mark.parametrize("seed", range(2 * len(RULES)))
def test_any_rules_and_any_steps(setref, elsewhere, seed):
    random, rules = Random(seed), RULES[seed % len(RULES)]
    size = random.choice([2, 2, 3])
    run(setref, f"tournament start Cup {' '.join(FOUR)} Emil --table-size {size} --seed 1 {rules}")
    host = Host(setref, random, "Xa")
    for step in range(7):
        host.step()
        name, game = (
            random.choice(random.choice(tables(show(setref)) or [[]]) or FOUR),
            random.randint(1, 4),
        )
        line = random.choice(
            [
                f"tournament leave {name}",
                f"tournament join Y{step}, Z{step}",
                f"tournament final {random.randint(2, 4)} --force",
                "tournament next --force --let-stand",
                "tournament end --let-stand",
                "tournament undo --force",
                f"result --table {random.randint(1, 2)}.1 --replace 1 {random.randrange(3)}",
                f"{random.choice(['point', 'miss', 'leave'])} {name} --game {game}",
                f"undo --game {game}",
                f"{random.choice(['delete', 'restore'])} {game}",
            ]
        )
        assert setref(*line.split()).code in (0, 2), line
    assert_travels(setref, elsewhere)
