name: Who Owes Whom
summary: See the loves, debts and grudges in a room as coloured threads.
school: filimancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: standard
range: near
extent: Everyone in a Zone
zone: true
duration: Up to one Turn
slot: concentration
effect: "You see each person's three strongest ties: red for love, gold for debt, black for hatred, white for blood
  and grey for an oath. Thickness shows strength, and a thread brightens toward the one who feels it more. Ties to
  the absent run out through the walls in the right direction. Each round you can trace one person's threads. They
  never show reasons."
twist: You see every thread, but they are all the same colour.
safety: Your own threads show, to everyone but you, for five Turns.
safetyAt:
  major: They show for a week.
  dire: They show for a season, and anyone can pluck one to hurt you for 1 HP.
prepared:
  text: You can also tell each thread's age, to within a month.
charmed:
  sympathy: a stone with a natural hole, to look through
  grimoire: true
keywords: [social, intrigue, detect, relationship, investigate, insight]
related:
  - agate/handfast
  - agate/the-shears
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
