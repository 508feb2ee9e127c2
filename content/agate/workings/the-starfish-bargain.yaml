name: The Starfish Bargain
summary: Teach a body to grow back whatever it has lost.
school: biomancy
otherSchools: [chronomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
difficulty: 13
speed: prolonged
range: touch
extent: One living creature
duration: Nine days
effect: Roll the Healing Table. Over the next nine days every missing limb, eye or organ grows back, pink and
  without its calluses, however old the loss. Meanwhile the patient eats for four, must bathe daily in seawater, and
  cannot bleed to death. Any severed part that still exists should be burnt, or it begins to grow a patient of its
  own.
pool: { kind: healing, dice: 16, hit: 3, explode: 5 }
twist: The lost part comes back from the wrong pattern, as a claw, a fin or a cluster of small blue eyes. It works
  very well.
safety: Your body pays for the pattern. Lose 12 HP, and the same part of you withers for a year.
prepared:
  text: The regrowth takes a single night.
  duration: One night
rite:
  text: For a season, anything that the patient loses grows back by the next tide.
  sympathy: a living starfish, returned to the sea afterwards
  grimoire: true
  consent: the patient
  toll: they can never again live out of sight of the sea
  duration: One season
keywords: [regenerate, limb, heal, cure, restore, blindness]
related:
  - agate/cats-lick
  - agate/bonesetters-knock
  - agate/soft-rain
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
