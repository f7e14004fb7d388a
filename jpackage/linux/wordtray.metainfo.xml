<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wordtray.Wordtray</id>
  <name>Wordtray</name>
  <summary>Shake the dice and find the words</summary>
  <summary xml:lang="de">Schüttle die Würfel und finde die Wörter</summary>
  <summary xml:lang="es">Agita los dados y encuentra las palabras</summary>
  <summary xml:lang="fr">Secouez les dés et trouvez les mots</summary>
  <summary xml:lang="it">Agita i dadi e trova le parole</summary>
  <summary xml:lang="nl">Schud de stenen en vind de woorden</summary>
  <summary xml:lang="pl">Potrząśnij kostkami i znajdź słowa</summary>
  <summary xml:lang="pt">Agite os dados e ache as palavras</summary>
  <summary xml:lang="ru">Встряхните кубики и найдите слова</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Shake a tray of lettered dice, and trace as many words as you can in three minutes. Then see every word that you
      missed, with the everyday ones first and each path drawn on the board.
    </p>
    <p xml:lang="de">Schüttle ein Gitter voller Buchstabenwürfel und finde in drei Minuten so viele Wörter wie möglich. Danach siehst du jedes verpasste Wort, die Alltagswörter zuerst und jedes mit seinem Weg auf dem Brett.</p>
    <p xml:lang="es">Agita una bandeja de dados con letras y traza todas las palabras que puedas en tres minutos. Luego mira todas las que se te escaparon, con las comunes primero y cada camino dibujado en el tablero.</p>
    <p xml:lang="fr">Secouez un plateau de dés à lettres et tracez le plus de mots possible en trois minutes. Découvrez ensuite tous les mots manqués, les plus courants en premier, chacun avec son tracé sur la grille.</p>
    <p xml:lang="it">Agita un vassoio di dadi con le lettere e traccia più parole che puoi in tre minuti. Poi scopri tutte le parole mancate, a partire da quelle comuni, ognuna con il suo percorso disegnato sulla griglia.</p>
    <p xml:lang="nl">Schud een rooster met letterdobbelstenen en vind in drie minuten zoveel mogelijk woorden. Bekijk daarna elk woord dat je hebt gemist, de gewone woorden eerst en elk met zijn pad op het bord.</p>
    <p xml:lang="pl">Potrząśnij tacką pełną kostek z literami i ułóż jak najwięcej słów w trzy minuty. Potem zobacz wszystkie pominięte słowa: najpierw te częste, każde ze ścieżką narysowaną na planszy.</p>
    <p xml:lang="pt">Agite uma bandeja de dados com letras e trace o máximo de palavras que puder em três minutos. Depois veja todas as que escaparam, com as comuns primeiro e cada caminho desenhado no tabuleiro.</p>
    <p xml:lang="ru">Встряхните лоток с буквенными кубиками и составьте как можно больше слов за три минуты. А потом посмотрите все пропущенные слова: сначала обычные, и путь каждого показан на поле.</p>
    <p>Play in twenty languages, alone or against the computer, or host a party that friends join from their phones' browsers.</p>
    <p xml:lang="de">Spiel in zwanzig Sprachen, allein oder gegen den Computer, oder starte eine Party, bei der Freunde im Browser ihres Handys mitspielen.</p>
    <p xml:lang="es">Juega en veinte idiomas, a solas o contra rivales virtuales, u organiza una fiesta a la que tus amistades se unen desde el navegador del teléfono.</p>
    <p xml:lang="fr">Jouez en vingt langues, en solo ou contre l’ordinateur, ou créez un salon que vos amis rejoignent depuis le navigateur de leur téléphone.</p>
    <p xml:lang="it">Gioca in venti lingue, in solitario o contro il computer, oppure ospita una festa a cui gli amici partecipano dal browser del telefono.</p>
    <p xml:lang="nl">Speel in twintig talen, alleen of tegen de computer, of geef een feestje waar vrienden aan meedoen via de browser van hun telefoon.</p>
    <p xml:lang="pl">Graj w dwudziestu językach, solo lub z komputerem, albo urządź imprezę, do której znajomi dołączą przez przeglądarki w telefonach.</p>
    <p xml:lang="pt">Jogue em vinte idiomas, por conta própria ou contra o computador, ou organize uma festa em que os amigos entram pelo navegador do celular.</p>
    <p xml:lang="ru">Играйте на двадцати языках, в одиночку или против компьютера, либо устройте вечеринку, к которой друзья присоединятся через браузер телефона.</p>
  </description>
  <launchable type="desktop-id">org.wordtray.Wordtray.desktop</launchable>
  <provides>
    <binary>wordtray</binary>
    <binary>wordtray-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
