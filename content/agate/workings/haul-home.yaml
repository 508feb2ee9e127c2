name: Haul Home
summary: Take hold of your tie to someone and pull them to you, hand over hand.
school: filimancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 6 }
  - kind: story
    text: The target is your kin, friend, debtor or sworn enemy, or a thing that you made
difficulty: 11
speed: standard
range: very-far
extent: One creature or object tied to you
duration: Instant
effect: You need not see the target or know where it is. It feels the pull and knows who is pulling, and can resist
  if it does not want to come. Otherwise it arrives in your arms, through any wall, with whatever it is holding and
  whoever is holding on to it. Chains come too, with a piece of what they were fixed to.
twist: They are better anchored than you are. You go to them.
safety: You haul on every thread at once. Three people with a claim on you arrive, none of them the one you wanted,
  and the rope burns cost 6 HP.
safetyAt:
  dire: Everyone with a claim on you arrives, and not all of them are alive.
prepared:
  text: The target comes alone, and leaves bonds and captors behind.
charmed:
  sympathy: a gift from the target, or a chip of the thing
rite:
  text: The pull reaches anywhere in the world, even to those lost at sea.
  sympathy: a place laid for them at your table every night for a month
  toll: the tie wears through, and must be made anew
  sympathyBonus: true
keywords: [summon, teleport, rescue, fetch, recall, capture]
related:
  - agate/tug
  - agate/finders-thread
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
