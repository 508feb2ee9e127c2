name: Ask the House
summary: Wake the small spirit of a dwelling and ask it what it has noticed.
school: animancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: prolonged
range: touch
extent: One building or ship
duration: Three questions
effect: A place that has been lived in for a year answers three questions, in creaks and draughts that you
  understand. It knows its own hollows, who sleeps where, and every tread on its stairs, but it knows people by
  weight and habit and never by name. It does not lie. It may refuse to betray someone who keeps it in good repair.
twist: The house answers one question, then asks a favour, and sticks every door until you promise.
safety: The house takes offence. Its boards creak under you and its doors catch your fingers for a day.
safetyAt:
  moderate: It drops a slate on you too, for 3 HP.
  major: Every house in the street joins in, for a month.
  dire: No roof keeps the rain off you for a year.
charmed:
  sympathy: a saucer of milk
  grimoire: true
rite:
  text: The house becomes your ally. It bars itself against intruders and tells you of them, wherever you are.
  sympathy: its oldest key
  consent: the house
  toll: one real repair, made with your own hands
  duration: A year and a day
  sympathyBonus: true
keywords: [spirit, investigate, divination, secret door, building, question]
related:
  - agate/notice-to-quit
  - agate/wake-the-figurehead
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
