from tests.past_games import finished, played, stock


def test_it_says_how_many_games_came_back_and_where_the_damaged_file_is(launch, home):
    stock(home, *(finished(played(1)[0].record) for _ in range(12)))
    path = home / "games.sqlite"
    path.write_bytes(path.read_bytes()[:-4096])
    window = launch()
    recovered = window.session.store.damage.recovered
    (aside,) = home.glob("damaged-*")
    assert recovered >= 10
    assert f"{recovered} games were recovered" in window.banner.label.text()
    assert str(aside) in window.banner.label.text()


def test_an_emptied_store_is_not_taken_for_a_first_start(launch, home):
    (home / "games.sqlite").touch()
    banner = launch().banner
    assert banner.isVisible()
    assert "found empty" in banner.label.text()
