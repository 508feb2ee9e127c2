name: Thunder Owed
summary: Strike with silent lightning now, and keep the thunder for later.
school: archemancy
otherSchools: [chronomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 6
speed: standard
range: far
extent: One creature or object
duration: Up to one Period
effect: "A bolt falls on the target without a sound, even indoors: roll the Damage Table. You are then owed its
  thunder. Once before the Working ends, as a Free Action, you can have it break over the spot that was struck,
  however far away you are by then. Everyone in that Zone must resist or be deafened for a Turn, and all glass there
  shatters. Unclaimed thunder breaks when the time is up."
pool: { kind: damage, dice: 8, hit: 4, explode: 6 }
twist: The thunder comes now, and the lightning at some point in the next Period. It strikes the same spot, whoever
  is standing there.
safety: The bolt earths through you. Lose 4 HP, and your next spoken word is the thunder.
safetyAt:
  major: Lose 3 more HP, and you are deaf for a day.
  dire: Lose 8 more HP, and every storm for a year seeks you out.
prepared:
  text: You can set the thunder to break when someone next enters that Zone.
charmed:
  sympathy: a splinter of lightning-struck oak
  grimoire: true
keywords: [lightning, thunder, storm, damage, attack, deafen, silent]
related:
  - agate/shoulder-of-wind
  - agate/the-sea-stands-up
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
