- term: Feedback
  aliases: [cost, energy]
  definition: What magic costs. It builds up on the caster, and nothing is spent from a pool.
  rule: NI-33

- term: Feedback Tally
  aliases: [Tally]
  definition: All the Feedback that a caster is carrying. It falls each day, and with the ritual.
  rule: NI-33

- term: Feedback Threshold
  aliases: [Threshold]
  definition: The highest Tally that is safe. The chapter gives no figure, and our stand-in is 30.
  rule: NI-34

- term: Calamity
  aliases: [calamities, calamity table]
  definition: A mishap rolled on 2d6 when a payment leaves the Tally over the Threshold. It lasts until the Tally is 0.
  rule: NI-34

- term: Unstable Magery
  definition: A calamity under which a failed cast is rolled again, and turns critical if that roll fails too.
  rule: NI-46

- term: Unstable Mana
  aliases: [mana field]
  definition: A field around a caster who has rolled a calamity of 19 or more. The GM decides what it does.
  rule: NI-47

- term: Ritual
  definition: A way to take 30 off the Tally, at the price of 10 hours of penalties and fivefold costs.
  rule: NI-52

- term: Concentrate
  aliases: [manoeuvre, maneuver, concentration]
  definition: The manoeuvre that casting takes. A defence, a stun, another spell or damage can break it.
  rule: NI-03

- term: Margin of success
  aliases: [margin, MoS]
  definition: How far under the skill a successful roll fell. It decides resistance, and how hard a spell is to sense.
  rule: NI-P1

- term: Rule of 16
  definition: A GURPS cap on a caster's skill against a living subject who resists. Here it is a house rule, off by default.
  rule: NI-P4

- term: Magic Susceptibility
  aliases: [Susceptibility, Selaphae]
  definition: A trait that takes its level off rolls to resist magic. Every Selaphae has it.
  rule: NI-13

- term: Manablooded
  aliases: [mana-blooded]
  definition: The trait that a character needs in order to become a caster.
  rule: NI-02

- term: Spellcaster
  definition: The 40-point quality that lets a Manablooded character cast. Limitations make it cheaper.
  rule: NI-78

- term: Discipline
  definition: One of the nine fields of magic, such as Thermal or Resonance.
  rule: NI-84

- term: Trunk
  aliases: [branch, trunk skill]
  definition: A broad magical skill, basic or advanced, from which spells branch.
  rule: NI-87

- term: Form
  aliases: [spell form]
  definition: A preset use of a spell, with its own cost, time, range and duration.
  rule: NI-89

- term: Tweak
  aliases: [Metamagic, tweak slot]
  definition: A change chosen as a spell is cast. Beyond the three basic ones, each takes a slot, and every 3 levels give one.
  rule: NI-65

- term: Pronounced
  aliases: [loud casting]
  definition: A basic tweak that gives +2 to cast and +2 to resist, and makes the casting plain to all.
  rule: NI-59

- term: Subdued
  aliases: [quiet casting]
  definition: A basic tweak that gives −2 to cast, and −2 to notice the casting.
  rule: NI-61

- term: Methodical
  definition: A basic tweak for safe places that gives +4 to cast, and takes 10 minutes or more.
  rule: NI-63

- term: Economised
  aliases: [Economized]
  definition: A tweak that halves a cost, or takes one step off a calamity's multiplier.
  rule: NI-66

- term: Lingering
  definition: A tweak that doubles a spell's duration.
  rule: NI-68

- term: Independent
  definition: A tweak that leaves a spell to run by itself. It brings no −2, and cannot be renewed or cancelled.
  rule: NI-69

- term: Repeating
  definition: A tweak that brings a used charge back next turn, for its cost and no roll.
  rule: NI-71

- term: Maintenance
  aliases: [upkeep, maintained]
  definition: The cost of restarting a spell as it runs out. Each maintained spell also gives −2 on magical actions.
  rule: NI-29

- term: Charged
  aliases: [charge, missile]
  definition: A quality of forms that wait on a limb, natural attack or conduit until it strikes. A missile is thrown or shot instead.
  rule: NI-96

- term: Constant
  definition: A quality of forms that end as soon as the caster's concentration breaks.
  rule: NI-101

- term: Covert
  definition: A quality of forms that a Perception roll cannot sense.
  rule: NI-25

- term: Conduit
  aliases: [resonance conduit, attune, attunement]
  definition: An enchanted object that carries touch spells, and shortens range by its reach, for the one user attuned to it.
  rule: NI-73

- term: Echo
  aliases: [echoes]
  definition: The trace that an ended spell leaves, for an hour for each point that it cost.
  rule: NI-26
