"""The referee agrees with a simulation of games played with a real deck."""

from tests.benchmarks.simulation import agrees, simulate


def test_random_games_reproduce_the_published_figures():
    results = simulate(1500)
    assert [figure.name for figure, result in results.items() if not agrees(figure, *result)] == []
