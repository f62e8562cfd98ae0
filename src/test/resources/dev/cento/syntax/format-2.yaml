note: "Every form that format 2 adds. Stored rulebooks must open in all later releases: never edit this file."
rulebook: regattas
format: 2
language: "en-GB"
statements:
  - markup: markdown

  - attribute: boat
    type: text
    subject: true
  - attribute: rig
    values: [sloop, ketch]
    or other: true
  - attribute: skipper
    values: [f, m]
    silent: true
  - attribute: flags
    type: list
  - attribute: paint
    type: list
  - attribute: metres
    type: number
  - attribute: fee
    type: number
  - attribute: currency
    type: text
    silent: true
  - attribute: place
    type: number
  - attribute: start
    type: date
  - attribute: gun
    type: time
  - attribute: today
    type: date
    silent: true
  - attribute: galley
    values: ["yes", "no"]
  - attribute: berths
    type: number
  - attribute: legs
    type: list
    fields:
      - field: port
        type: text
        from: "name"
      - field: miles
        type: number
        comment: "Nautical ones."
      - field: wind
        values: [fair, foul]
        silent: true
    beside: "in any order"

  - table: paint
    gives:
      - column: colour
        type: text
    rows:
      - row: WHT
        gives: [white]
      - row: NVY
        gives: [navy]
        beside: "not blue"

  - table: rig
    gives:
      - column: masts
        type: number
      - column: size
        values: [small, large]
    rows:
      - row: sloop
        gives: [1, small]
      - row: ketch
        gives: [2, ""]
    closing: "No others yet."

  - table: port
    gives:
      - column: country
        type: text
    from: "format-2-ports.csv"

  - define: feet
    value: metres / 0.3048
  - define: fathoms
    value: nearest(feet / 6, 1)
  - define: wait
    value: days(today, start)
  - define: total
    value: sum(miles of legs)
  - define: spread
    value: abs(min(miles of legs) - max(miles of legs))
  - define: fair
    value: count(legs where wind = fair)
  - define: odd
    when: remainder(place, 2) = 1 and count(flags) > 0
  - define: early
    when: 'hour(gun) * 60 + minute(gun) < 600 or gun < "06:00"'
  - define: summer
    when: month(start) >= 6 and day(start) + weekday(start) < year(start)

  - part: title
    maximum: 40
  - part: log
    markup: html

  - order: usual
    attributes: [boat, rig, paint, metres, galley, berths, flags, place, fee, start, gun, legs]

  - schema: intro
    text: "{boat} is a {colour:no_commas} {rig} of {feet:nearest(0.1)} ft."
    says: [metres]

  - schema: inside
    text: "{skipper|She|He} can offer <galley and berths>."
    continues: true

  - schema: signals
    text: "The {flags|flag is|flags are} {flags:or}."
    continues: true
    when: odd

  - schema: result
    text: "It came {place:ordinal}, for a fee of {fee:money(currency)}."
    continues: true

  - schema: race
    text: "It sails on {start:date} at {gun:time(HH:mm)}, in {wait:words} days."
    continues: true
    starts paragraph: true
    when: summer and early and start > "2027-01-01"

  - schema: route
    text: "It calls at <leg>."
    continues: true

  - schema: boast
    text: "{boat} has <galley or berths>, and is the best afloat."
    proposed: true
    beside: "one text"

  - schema: heading
    text: "{boat}: {total} miles, {fair} {fair|leg|legs} fair"
    in: title

  - schema: entry
    text: "It <reached> {port} in {country}."
    opens: true
    continues: true
    for each: legs
    where: miles > 0
    by: miles
    descending: true
    first: 2
    in: log

  - link: stop
    text: "."
    ends: true
    in: title
    proposed: true

  - fragment: galley
    wordings:
      - text: "a galley"
        when: galley = yes

  - fragment: berths
    wordings:
      - text: "{berths} {berths|berth|berths}"

  - fragment: spare
    proposed: true
    wordings:
      - text: "{masts} masts, {spread}, {fathoms}, {fee:money(EUR)}"
        when: size = small

  - fragment: leg
    for each: legs
    by: miles
    joined: "; "
    wordings:
      - text: "{port} after {miles} miles"
        weight: 0.5
      - text: "{port} after as many"
        says: [miles]
        when: miles = previous miles
      - text: "{port} at last"
        proposed: true

  - fragment: reached
    rotates: true
    wordings:
      - text: "reached"
        weight: 0.9
      - text: "made"
        weight: 0.8

  - test: "a full record"
    given:
      boat: Tern
      rig: ketch
      skipper: f
      paint: [NVY, WHT]
      metres: 10
      galley: "yes"
      berths: 4
      flags: [red, gold]
      place: 3
      fee: 40
      currency: GBP
      start: "2027-06-05"
      gun: "09:30"
      today: "2027-06-01"
      legs:
        - port: Cork
          miles: 80
          wind: foul
        - port: Brest
          miles: 80
          wind: fair
    expect:
      - equals: "Tern is a navy white ketch of 32.8 ft. She can offer a galley and 4 berths. The flags are red or gold. It came 3rd, for a fee of £40.\n\nIt sails on 5 June 2027 at 09:30, in four days. It calls at Cork after 80 miles; Brest after as many."
      - in: title
        equals: "Tern: 160 miles, 1 leg fair"
      - in: log
        contains: "It reached Cork in Ireland. It made Brest in France."
      - in: log
        lacks: "best"
