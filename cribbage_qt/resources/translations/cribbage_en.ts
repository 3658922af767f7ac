<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>You threw well in {good} of %Ln deal(s).</source>
        <translation>
            <numerusform>You threw well in {good} of %Ln deal.</numerusform>
            <numerusform>You threw well in {good} of %Ln deals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You chose well in {good} of %Ln play(s).</source>
        <translation>
            <numerusform>You chose well in {good} of %Ln play.</numerusform>
            <numerusform>You chose well in {good} of %Ln plays.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln point(s)</source>
        <translation>
            <numerusform>about %Ln point</numerusform>
            <numerusform>about %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message numerus="yes">
        <source>The file of saved games was damaged. %Ln game(s) recovered.</source>
        <translation>
            <numerusform>The file of saved games was damaged. One game was recovered.</numerusform>
            <numerusform>The file of saved games was damaged. %Ln games were recovered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message numerus="yes">
        <source>This card earns %Ln point(s) for the season.</source>
        <translation>
            <numerusform>This card earns %Ln point for the season.</numerusform>
            <numerusform>This card earns %Ln points for the season.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A card under %Ln earns nothing for the season.</source>
        <translation>
            <numerusform>A card under %Ln earns nothing for the season.</numerusform>
            <numerusform>A card under %Ln earns nothing for the season.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardsTab</name>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought in %Ln card(s).</source>
        <translation>
            <numerusform>Brought in %Ln card.</numerusform>
            <numerusform>Brought in %Ln cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartsTab</name>
    <message numerus="yes">
        <source>%Ln game(s), {first} to {last}</source>
        <translation>
            <numerusform>%Ln game, {first} to {last}</numerusform>
            <numerusform>%Ln games, {first} to {last}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) on {last}</source>
        <translation>
            <numerusform>%Ln game on {last}</numerusform>
            <numerusform>%Ln games on {last}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message numerus="yes">
        <source>a card has more than %Ln game(s)</source>
        <translation>
            <numerusform>a card has more than %Ln game</numerusform>
            <numerusform>a card has more than %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillPage</name>
    <message numerus="yes">
        <source>%Ln due</source>
        <translation>
            <numerusform>%Ln due</numerusform>
            <numerusform>%Ln due</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameEnd</name>
    <message numerus="yes">
        <source>You have beaten {last} %Ln time(s) running.</source>
        <translation>
            <numerusform>You have beaten {last} %Ln time running.</numerusform>
            <numerusform>You have beaten {last} %Ln times running.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{last} has won %Ln game(s) in a row.</source>
        <translation>
            <numerusform>{last} has won %Ln game in a row.</numerusform>
            <numerusform>{last} has won %Ln games in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good? It will leave your statistics too.</source>
        <translation>
            <numerusform>Delete this game for good? It will no longer count in your statistics.</numerusform>
            <numerusform>Delete these %Ln games for good? They will no longer count in your statistics.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Insights</name>
    <message numerus="yes">
        <source>It comes up about %Ln time(s) a game.</source>
        <translation>
            <numerusform>It comes up about once a game.</numerusform>
            <numerusform>It comes up about %Ln times a game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It comes up about once in %Ln game(s).</source>
        <translation>
            <numerusform>It comes up about once in %Ln game.</numerusform>
            <numerusform>It comes up about once in %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message numerus="yes">
        <source>%Ln more game(s) wait</source>
        <translation>
            <numerusform>1 more game waits</numerusform>
            <numerusform>%Ln more games wait</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>Club card of %Ln game(s)</source>
        <translation>
            <numerusform>Club card of %Ln game</numerusform>
            <numerusform>Club card of %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First to %Ln match point(s)</source>
        <translation>
            <numerusform>First to %Ln match point</numerusform>
            <numerusform>First to %Ln match points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First to %Ln game(s)</source>
        <translation>
            <numerusform>First to %Ln game</numerusform>
            <numerusform>First to %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Par</name>
    <message numerus="yes">
        <source>%Ln deal(s) from now</source>
        <translation>
            <numerusform>%Ln deal from now</numerusform>
            <numerusform>%Ln deals from now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln hole(s) to spare, and they are {short} short.</source>
        <translation>
            <numerusform>You have %Ln hole to spare, and they are {short} short.</numerusform>
            <numerusform>You have %Ln holes to spare, and they are {short} short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They have %Ln hole(s) to spare, and you are {short} short.</source>
        <translation>
            <numerusform>They have %Ln hole to spare, and you are {short} short.</numerusform>
            <numerusform>They have %Ln holes to spare, and you are {short} short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %Ln hole(s) from them, and they miss that count.</source>
        <translation>
            <numerusform>Keep %Ln hole from them, and they miss that count.</numerusform>
            <numerusform>Keep %Ln holes from them, and they miss that count.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message numerus="yes">
        <source>Tap %Ln card(s), or drag up.</source>
        <translation>
            <numerusform>Tap %Ln card, or drag up.</numerusform>
            <numerusform>Tap %Ln cards, or drag up.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message numerus="yes">
        <source>%Ln cards are needed, not {given}</source>
        <translation>
            <numerusform>1 card is needed, not {given}</numerusform>
            <numerusform>%Ln cards are needed, not {given}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a throw is %Ln card(s), not {given}</source>
        <translation>
            <numerusform>a throw is %Ln card, not {given}</numerusform>
            <numerusform>a throw is %Ln cards, not {given}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>It comes back in %Ln day.</numerusform>
            <numerusform>It comes back in %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None is due for %Ln day(s).</source>
        <translation>
            <numerusform>None is due for %Ln day.</numerusform>
            <numerusform>None is due for %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>That makes %Ln day in a row.</numerusform>
            <numerusform>That makes %Ln days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message numerus="yes">
        <source>You have passed all %Ln lesson(s). Any can be taken again.</source>
        <translation>
            <numerusform>You have passed all %Ln lesson. Any can be taken again.</numerusform>
            <numerusform>You have passed all %Ln lessons. Any can be taken again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done them %Ln day(s) in a row.</source>
        <translation>
            <numerusform>You have done them %Ln day in a row.</numerusform>
            <numerusform>You have done them %Ln days in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have learned %Ln so far.</source>
        <translation>
            <numerusform>You have learned %Ln so far.</numerusform>
            <numerusform>You have learned %Ln so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Try %Ln Again</source>
        <translation>
            <numerusform>&amp;Try %Ln Again</numerusform>
            <numerusform>&amp;Try %Ln Again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message numerus="yes">
        <source>A name has at most %Ln letter(s).</source>
        <translation>
            <numerusform>A name has at most %Ln letter.</numerusform>
            <numerusform>A name has at most %Ln letters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingTab</name>
    <message numerus="yes">
        <source>Your last %Ln game(s)</source>
        <translation>
            <numerusform>Your last %Ln game</numerusform>
            <numerusform>Your last %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This comes from %Ln game(s): {form}.</source>
        <translation>
            <numerusform>This comes from one game: {form}.</numerusform>
            <numerusform>This comes from %Ln games: {form}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The coach found no fault in %Ln game(s): {form}.</source>
        <translation>
            <numerusform>The coach found no fault in %Ln game: {form}.</numerusform>
            <numerusform>The coach found no fault in %Ln games: {form}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingsStrip</name>
    <message numerus="yes">
        <source>In %Ln choice(s), you gave away {points} points on average.</source>
        <translation>
            <numerusform>In %Ln choice, you gave away {points} points on average.</numerusform>
            <numerusform>In %Ln choices, you gave away {points} points on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln hand(s), you were out by {points} points on average.</source>
        <translation>
            <numerusform>In %Ln hand, you were out by {points} points on average.</numerusform>
            <numerusform>In %Ln hands, you were out by {points} points on average.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message numerus="yes">
        <source>You got {found} of the %Ln at the first try.</source>
        <translation>
            <numerusform>You got {found} of 1 at the first try.</numerusform>
            <numerusform>You got {found} of the %Ln at the first try.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message numerus="yes">
        <source>Pick %Ln more card(s).</source>
        <translation>
            <numerusform>Pick one more card.</numerusform>
            <numerusform>Pick %Ln more cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Choose %Ln card(s) for your crib</source>
        <translation>
            <numerusform>Choose a card for your crib</numerusform>
            <numerusform>Choose two cards for your crib</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %Ln card(s) for {them}’s crib</source>
        <translation>
            <numerusform>Choose a card for {them}’s crib</numerusform>
            <numerusform>Choose two cards for {them}’s crib</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>%Ln game(s) up to {day}: {points} points a game.</source>
        <translation>
            <numerusform>%Ln game up to {day}: {points} points a game.</numerusform>
            <numerusform>%Ln games up to {day}: {points} points a game.</numerusform>
        </translation>
    </message>
</context>
</TS>
