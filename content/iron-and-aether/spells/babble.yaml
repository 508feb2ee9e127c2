name: Babble
summary: Turns everything a target says into gibberish.
lists: [Illusion]
mana: { text: "2", cost: 2 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: 10m, metres: 10 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, everything the target says comes out as gibberish. On a Partial Success, this lasts 30 minutes. No
    effect is listed for a success.
keywords: [speech, gibberish]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
