from tools.soak.saves import kill, mutation


def test_mutated_files_load_or_are_refused_cleanly(tmp_path_factory):
    fates = {mutation(number, tmp_path_factory.mktemp("mutation"))[1] for number in range(200)}
    assert fates == {"loaded", "refused"}


def test_a_killed_game_resumes(folder):
    losses = [kill(number, folder, longest_s=0.3) for number in range(3)]
    assert None not in losses
