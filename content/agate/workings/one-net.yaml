name: One Net
summary: Knot a whole people together, so that none can fall while any still stands.
school: filimancy
otherSchools: [animancy, biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 9 }
  - { kind: specialty, school: filimancy, rank: 3 }
  - kind: story
    text: At least a hundred people have joined hands and asked for it
difficulty: 15
speed: prolonged
range: very-far
extent: Every willing person in range
duration: Until the next dawn
effect: All who joined share one store of HP, the sum of their own, and none of them falls until it is empty. Each
  knows where the others are, can speak to any of them silently, and can use the best Skill Rank among them for
  anything but casting. At dawn the harm taken is divided evenly. If the store empties first, they all fall
  together.
twist: The net carries hearts and not wounds. Nobody is protected, but by dawn everyone knows what it is to be
  everyone else, and no secret in the town survives.
safety: Every thread runs to you alone. Lose 15 HP, and for a season you feel each hurt and grief in the crowd as your own.
prepared:
  text: Anyone can slip out of the net as a Free Action, taking their share of the harm.
rite:
  text: The net holds through a whole siege or winter, and shares out food and warmth as well.
  sympathy: a fishing net in which each of them has tied one knot
  consent: every one of them
  toll: you are the knot, and sleep until it ends
  duration: One season
  sympathyBonus: true
keywords: [army, protect, bond, town, share damage, unite, ultimate]
related:
  - agate/share-the-load
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
