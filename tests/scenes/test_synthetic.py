from itertools import combinations
from math import dist

from scipy.stats import ks_2samp

from vdgen.scenes.read import read_scenes
from vdgen.scenes.synthetic import synthetic_scenes


def test_a_scene_depends_only_on_its_seed_and_index():
    first, other = list(synthetic_scenes(20, 0)), list(synthetic_scenes(20, 1))
    assert list(synthetic_scenes(5, 0)) == first[:5]
    assert len({scene.id for scene in first + other}) == len({str(scene.objects) for scene in first + other}) == 40


def test_objects_keep_clevrs_spacing():
    scenes = list(synthetic_scenes(150, 3))
    assert {len(scene.objects) for scene in scenes} == set(range(3, 11))
    for scene in scenes:
        assert len(scene.relations) == len(scene.objects) * (len(scene.objects) - 1)
        for first, second in combinations([item.position for item in scene.objects], 2):
            assert min(abs(first[0] - second[0]), abs(first[1] - second[1])) > 0.399
            assert dist(first[:2], second[:2]) - first[2] - second[2] > 0.249


def test_sampled_scenes_are_distributed_like_real_ones(real_data):
    def measures(scenes):
        return zip(*(item.position + item.box for scene in scenes for item in scene.objects), strict=True)

    real, sampled = read_scenes(real_data / "clevr/CLEVR_train_scenes.json"), synthetic_scenes(600, 0)
    distances = [ks_2samp(*pair).statistic for pair in zip(measures(real), measures(sampled), strict=True)]
    assert len(distances) == 7 and max(distances) < 0.03
