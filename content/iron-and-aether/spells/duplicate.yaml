name: Duplicate
summary: Creates an exact double of you for a few turns.
lists: [Possibility]
mana: { text: "15", cost: 15 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 5m, metres: 5 }
duration:
  text: A number of seconds equal to 5 times your Aether proficiency
  seconds: 5
  perProficiency: true
area: { text: Single Point, shape: targets }
effects:
  - An exact double of you appears at a point you choose, with the same statistics, gear and abilities. It has as much
    Mana as you have after paying.
  - It takes its turn straight after yours.
  - It vanishes after 5 seconds for each point of your Arcane Power.
modifications:
  - text: "+3"
    effect: When the spell runs out, you and the double can pay for it to last 5 seconds more.
    mana: 3
    atExpiry: true
    addsSeconds: 5
doubt: It is unclear whether you and the double must each pay the 3 Mana to extend the spell, or whether either may.
keywords: [clone, double]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
