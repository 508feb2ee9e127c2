name: Scry
summary: Watches a place or a person from far away.
school: Divination
complexity: 3
time: 10
ritual: true
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
tiers:
  weak:
    text: >-
      For a few seconds, you get a blurred, silent view of a familiar place in the same building or close by.
  standard:
    text: >-
      For several minutes, you get a fair picture, with sound, of a place that you know in the same city. You need a
      focus: a mirror-like surface, water or a flame. Alert people there may notice.
  strong:
    text: >-
      For up to an hour, you clearly see and hear a place that you know within a day's travel, and can move your
      viewpoint. The watching is very hard to notice, but it absorbs you wholly.
  spectacular:
    text: >-
      For several hours, you watch anywhere that you have ever been, at any distance, and sense its magic and mood
      too. Given a belonging or a close bond, you can follow a person. You are unresponsive meanwhile.
misfire:
  text: >-
    You see a random place instead. If you were looking for a person, they learn of the attempt and of your rough
    direction.
keywords: [spy, remote viewing, clairvoyance, watch, locate, scout]
related:
  - aetherfall/commune
  - aetherfall/foresight
  - aetherfall/reveal
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
