name: Sense Life
summary: Locates the living things nearby, and reads their health.
school: Vivimancy
complexity: 1
time: 2
exhaustion: { weak: 2, standard: 4, strong: 6, spectacular: 10 }
tiers:
  weak:
    text: >-
      For an instant, within arm's length, you can tell the living, the dead and the undead apart, and find someone
      who is hiding, even behind a door.
  standard:
    text: >-
      For several minutes, you sense all life in a room, including anyone hiding or lying in ambush, and its rough
      state of health.
  strong:
    text: >-
      For up to an hour, you know the exact number and kind of living things in a building, and can spot poison,
      disease and magical effects.
  spectacular:
    text: >-
      For several hours, you sense the life in a city block, and corrupted or animated beings stand out too. In a
      crowded place you are distracted unless you concentrate.
misfire:
  text: You sense the deaths in range instead, and your concentration is at −10% for 10 minutes.
keywords: [detect, find, ambush, undead, diagnose, health, scout]
related:
  - aetherfall/detect
  - aetherfall/reveal
  - aetherfall/mend
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
