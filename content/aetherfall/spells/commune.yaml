name: Commune
summary: Speaks from mind to mind across a distance.
school: Divination
complexity: 3
time: 6
exhaustion: { weak: 4, standard: 8, strong: 12, spectacular: 18 }
tiers:
  weak:
    text: >-
      You send a sentence or two to one person in the same building, who knows that it comes from you. They need a
      Commune of their own to reply.
  standard:
    text: >-
      You hold a two-way conversation with one person in the same city for several minutes. Both of you must consent.
  strong:
    text: >-
      You reach anyone you have met who is within a day's travel, or a group of up to three, for up to an hour. The
      link carries feelings and images.
  spectacular:
    text: >-
      You reach anyone you know at any distance, or a group of up to six, for hours. Senses are shared in both
      directions, and feelings cannot be held back.
misfire:
  text: >-
    Your message goes to a random person in range, and you do not learn who. Stray thoughts from nearby distract you
    for 1d4 minutes.
  dice:
    - dice: 1d4
      kind: duration
      unit: minutes
      to: stray thoughts
keywords: [telepathy, message, communicate, mind, speak]
related:
  - aetherfall/scry
  - aetherfall/read
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
