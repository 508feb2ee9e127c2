name: Wake the Figurehead
summary: Rouse a ship's spirit to haul its own lines and fight for its crew.
school: animancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 6 }
  - kind: story
    text: The ship has a name and has weathered a storm
difficulty: 11
speed: prolonged
range: touch
extent: One ship
duration: Until it next makes port
effect: The figurehead opens its eyes. The ship sails itself without a crew, feels shoals before it meets them, and
  gives a Boon to every check made to save it. Its ropes can seize up to three boarders at a time, who resist to get
  free. It has a character formed by its history, and takes your orders as advice. It will not knowingly wreck
  itself, unless it loves you.
twist: The ship wakes remembering that it was a forest. It puts out leaves, and makes for the shore where it was felled.
safety: You and the ship exchange sensations for a week. You feel every barnacle, and lose 2 HP whenever the hull is
  struck.
safetyAt:
  dire: You take the figurehead's place, in oak, until the ship next makes port.
prepared:
  text: The ship accepts you as its captain, and obeys.
rite:
  text: The ship stays awake, and comes across any sea when you call.
  sympathy: a shaving from its keel
  consent: the ship
  toll: it has a captain's share of all profits, to spend as it likes
  duration: A year and a day
keywords: [ship, animate, sail, spirit, sea, ally]
related:
  - agate/weigh-the-islands-anchor
  - agate/false-coast
  - agate/ask-the-house
  - agate/notice-to-quit
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
