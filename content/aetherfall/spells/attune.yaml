name: Attune
summary: Studies an artifact, a zone or another source of magic, and draws on it safely.
school: Ley Weaving
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: >-
      You get only a rough reading: a zone's intensity, kind and stability, or an artifact's function and approximate
      power.
  standard:
    text: >-
      Given several undisturbed minutes, you learn how a zone's magic flows, or an artifact's exact properties and how
      to activate it. You also find any disturbance or corruption.
  strong:
    text: >-
      You learn the history and purpose of a zone or artifact, and can read the intent of a phenomenon. You can tap a
      ley node or use an artifact at no risk. The contact briefly disorients you.
  spectacular:
    text: >-
      For a time you understand the source completely and control it safely, even if it is an alien phenomenon, and
      you can speak with any mind inside it. Meanwhile your body is inert and vulnerable.
misfire:
  text: You are at −10% on IN checks for 1d4 hours.
  dice:
    - dice: 1d4
      kind: duration
      unit: hours
      to: penalty
keywords: [identify, artifact, magic item, analyse, ley node, zone]
related:
  - aetherfall/detect
  - aetherfall/channel
  - aetherfall/read
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
