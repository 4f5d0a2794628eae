"""The English words of class lists."""

from setref.languages.tables.rosters import RosterWords

WORDS = RosterWords(
    full_name="""
        name, names, full name, display name, last first, last name first name, first last,
        first last name, first name last name, name surname, surname name, surname forename,
        surname first name
    """,
    first_name="""
        first, first name, first names, fname, forename, forenames, given name, given names
    """,
    last_name="last, last name, lname, surname, family name",
    other_heading="""
        no, nr, number, id, student id, user id, grade, team, house, school, age, gender, sex,
        email, email address, phone, address, date, date of birth, dob, birthday, timestamp, score,
        points, role, username
    """,
    middle_name="middle name, middle names, middle, middle initial, patronymic",
    school_class="""
        class, class name, form, group, section, homeroom, tutor group, reg group,
        registration group, year, year group, grade level
    """,
    status="""
        status, student status, pupil status, enrollment, enrolment, enrollment status,
        enrolment status, enrollment state, enrolment state
    """,
    note="note, notes, comment, comments, remark, remarks",
    school_id="sis user id, sis id, school id, student id, student no, student number, id number",
    player="student, pupil, player, child, children, participant, member, guest, learner, attendee",
    player_ending="s, 's",
    joined_to_player="name, first, last, full",
    filler="of, the, and, full, legal, your, s",
    someone_else="""
        parent, parents, guardian, guardians, mother, mothers, father, fathers, teacher, teachers,
        tutor, tutors, coach, contact, contacts
    """,
    name_hint="*name*, *famil*",
    false_name_hint="nickname",
    identifier="id, *_id, *studentid, *userid, * no, * number, *mail*, *login*, *username*",
    personal_detail="age, dob, class, form, year, section, *phone*, *birth*",
    caption="""
        class, grade, roster, register, club, school, tournament, report, exported, generated,
        printed, list, students, pupils, players, participants, nickname, nicknames, signature,
        teacher
    """,
    school="*school*",
    page="page",
    date="date",
    numbered_group="year, form, group",
    class_before_number="class, year, grade",
    section="boys, girls",
    total="total, totals, grand total, grand totals, subtotal, subtotals",
    summary="count, average, class average, points possible",
    count_of="total, total of, total number, total number of, number, number of",
    people="students, pupils, players, participants, guests",
    has_left="""
        withdrawn, withdrew, unenrolled, disenrolled, expelled, dropped out, transferred out,
        left school, left the school, no longer enrolled, off roll
    """,
    left_status="""
        left, leaver, dropped, inactive, not active, not enrolled, transferred, graduated, removed,
        deleted, archived
    """,
    test_pupil="test student, student test",
    conjunction="and",
    name_suffix="Jr, Jr., Jnr, Jnr., Sr, Sr., Snr, Snr., II, III, IV",
    alphabet="abcdefghijklmnopqrstuvwxyz",
)
