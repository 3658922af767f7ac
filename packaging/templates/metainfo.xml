<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${IDENTIFIER}</id>
  <name>${NAME}</name>
  <summary>${SUMMARY}</summary>
  <!-- AppStream asks for a permissive licence on this one file. It says nothing of the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play six forms of cribbage against the computer or friends, with large cards and a wooden board.
      The computer plays from Easy to Hard, and never sees your cards or the deck.
    </p>
    <p>
      A coach gives hints and reviews your games. Every move is saved as it is made, and the
      program uses the network only when you play a friend or seat a phone.
    </p>
  </description>
  <launchable type="desktop-id">${COMMAND}.desktop</launchable>
  <provides>
    <binary>${COMMAND}</binary>
    <mediatype>${MIME_TYPE}</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="${VERSION}" date="${DATE}"/>
  </releases>
</component>
