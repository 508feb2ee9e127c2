name: Assayer's Tongue
summary: Taste what a thing is made of, and where it came from, without harm.
school: chymancy
otherSchools: [biomancy]
difficulty: 1
speed: bonus
range: touch
extent: Self
duration: One Turn
effect: Touch your tongue to up to three things. For each, you learn its ingredients and their rough shares, and
  whether it would hurt you; so small a taste never does. You recognise the mine, vineyard or brewer if you have
  tasted their work before. Magic tastes of pennies, but you cannot tell its kind.
twist: You learn everything, by way of a real dose. Whatever the substance does, it does mildly to you.
safety: Your tongue turns to the stuff it touched. You cannot speak clearly for five Turns.
safetyAt:
  moderate: It stays so for a day.
  major: Your teeth follow, for a week, and you lose 4 HP.
  dire: Your jaw follows, for a season, and you lose 8 HP.
prepared:
  text: A sniff will do, from across the room.
  range: near
  bonus: 0
charmed:
  sympathy: a silver spoon
  grimoire: true
keywords: [identify, poison, forgery, investigate, detect, appraise]
related:
  - agate/sweetwater
  - agate/decant
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
