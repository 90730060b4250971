"""What relics do, in every adventure alike."""

from wickhollow.core.relics import Powers, Relic, Spent, lengthened, protect

GAVEL = Relic("Gavel", Powers(blocks=1))
STAR = Relic("Star", Powers(warning_boon=40))
HEART = Relic("Heart", Powers(second_wind=25))


def test_only_the_first_blow_that_would_hurt_is_turned_aside():
    spent = Spent()
    saves = [protect([STAR, GAVEL], spent, damage, 10, 20) for damage in (0, 5, 5)]
    assert [saved and (saved.relic, saved.health) for saved in saves] == [None, (GAVEL, 10), None]


def test_one_killing_blow_is_survived_and_a_block_is_used_before_that():
    spent = Spent()
    saves = [protect([HEART, GAVEL], spent, damage, 3, 30) for damage in (9, 2, 3, 3)]
    expected = [(GAVEL, 3), None, (HEART, 8), None]
    assert [saved and (saved.relic, saved.health) for saved in saves] == expected


def test_warnings_are_longer_only_with_that_power():
    assert (lengthened([GAVEL, STAR], 1), lengthened([GAVEL], 0.6)) == (1.4, 0.6)
