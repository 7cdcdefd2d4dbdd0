from tests.support.app import App


def test_bots_carry_on_after_a_restart_with_nobody_asking(tmp_path, database):
    with App(tmp_path, database=database, bot_delay=3600) as server:
        (host,) = server.started_table(people=1, bots=4)
        host.play()
        server.wait(60)
    assert server.stored(host.code).ply == 1
    with App(tmp_path, database=database) as server:
        server.wait_until(lambda: server.stored(host.code).ply == 5, "the bots")
