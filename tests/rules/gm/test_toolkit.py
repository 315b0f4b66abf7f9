from rules.gm.toolkit import toolkit

KIT = toolkit("woa")


def test_the_tables_are_as_long_as_the_books_with_no_repeats():
    assert all(len(set(table.entries)) == len(table.entries) for table in KIT.tables)
    assert {table.id: len(table.entries) for table in KIT.tables} == {
        "names": 155,
        "instincts": 100,
        "knacks": 100,
        "places": 150,
        "traditions": 20,
        "problems": 20,
        "qualities": 20,
    }


def test_each_of_the_eight_threat_types_has_all_its_moves():
    assert [len(each.moves) for each in KIT.threat_types] == [9, 11, 14, 13, 11, 10, 11, 11]


def test_the_guidance_has_every_principle_and_move():
    counts = {section.id: len(section.entries) for section in KIT.guidance}
    lists = ("player-principles", "agendas", "gm-principles", "world-moves", "location-moves")
    assert [counts[each] for each in lists] == [10, 3, 13, 13, 8]


def test_no_two_answers_or_entries_share_an_id():
    answers = [answer.id for question in KIT.questions for answer in question.answers]
    entries = [each.id for section in KIT.guidance for each in (section, *section.entries)]
    assert (len(set(answers)), len(set(entries))) == (len(answers), len(entries))


def test_incidental_damage_rises_by_one():
    assert [each.dice for each in KIT.incidental] == ["1d6", "1d6+1", "1d6+2", "1d6+3"]
