name: Fly
summary: Lets a target fly for 10 minutes.
lists: [Force]
mana: { text: "3", cost: 3 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Target, shape: targets }
effects:
  - The target can fly, with a total fly speed of 20 m.
doubt: The speed of 20 m is printed with no unit of time. The Air version has the same figures but flies at 3 m/s, as
  does the Fire version, which costs 1 Mana, works only on you and lasts a minute with concentration.
keywords: [flight]
related: [iron-and-aether/fly-fire, iron-and-aether/fly-air]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
