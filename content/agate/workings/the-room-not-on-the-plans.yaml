name: The Room Not on the Plans
summary: Find a door in any wall, and behind it a room that takes up no space.
school: topomancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 10
speed: prolonged
range: touch
extent: One wall
duration: One day
effect: A narrow door appears, which only those you show it to can notice. Behind it is a dry, plain room for
  twelve, with a hearth, and a window onto a sea that nobody has charted. No search or Working of lower Difficulty
  can find those inside. It is the same room each time, and whatever you leave there stays. Living things are put
  out when the day ends.
twist: You get somebody else's room. It is comfortably furnished, and the tea is still hot.
safety: The door opens on the inside of the wall, and shuts behind you. Lose 7 HP, and you must be dug out.
safetyAt:
  dire: It opens on the uncharted sea, and it takes you a week to find a way back.
prepared:
  text: You can leave by any wall where you have cast this in the past month.
rite:
  text: The room becomes a cottage, and its door stays.
  sympathy: a doll's house with one room boarded up
  grimoire: true
  consent: the building
  toll: one real room of your home goes missing
  duration: A year and a day
keywords: [shelter, rest, hide, sanctuary, storage, safe]
related:
  - agate/poachers-pocket
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
