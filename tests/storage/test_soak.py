from tools.soak import files
from tools.soak.kills import kill_at_win, kill_in_play
from tools.soak.saves import mutation


def test_mutated_files_load_or_are_refused_cleanly(tmp_path_factory):
    fates = {mutation(number, tmp_path_factory.mktemp("mutation"))[1] for number in range(200)}
    assert fates == {"loaded", "refused"}


def test_every_other_kind_of_file_is_damaged_and_the_screens_that_read_it_go_on(tmp_path_factory):
    fates = dict(
        files.mutation(number, tmp_path_factory.mktemp("files")) for number in range(len(files.KINDS))
    )
    assert fates.keys() == files.KINDS.keys() and set(fates.values()) == {"loaded", "refused"}


def test_a_killed_game_resumes(folder):
    losses = [kill_in_play(number, folder, longest_s=0.3) for number in range(3)]
    assert None not in losses


def test_a_kill_just_after_the_winning_move_loses_no_result_and_doubles_none(folder):
    assert {kill_at_win(number, folder, longest_s=0.3) for number in range(3)} <= {"counted", "won again"}
