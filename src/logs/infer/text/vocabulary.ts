// The words of headings, titles and row labels, by topic. They are in lower case and have no accents.
import { WEEK_WORDS } from "../../cells/weeks.js";

export const VOCABULARY = {
  bowler: `bowler bowlers player players athlete member competitor participant person nickname who student child kid
    spieler spielerin joueur joueuse jugador giocatore speler spelare spiller pelaaja keilaaja jogador gracz zawodnik
    hrac oyuncu игрок 选手 球员 氏名 選手 選手名 선수`,
  name: "name names fullname username naam nom nombre nome namn navn nimi isim фио 名前 姓名 이름",
  firstName: "first firstname forename given vorname prenom voornaam fornamn fornavn etunimi imie fname adı jmeno имя",
  lastName: `last lastname surname family nachname apellido apellidos cognome achternaam efternamn sukunimi nazwisko
    lname etternavn efternavn sobrenome soyadı soyad prijmeni фамилия 성 姓`,
  companion: "partner parent guardian coach captain",
  team: "team teams mannschaft equipe equipo squadra ploeg lag joukkue druzyna takım команда チーム 팀",
  opponent: "opponent opponents opp vs versus against gegner adversaire rival avversario tegenstander motstandare",
  date: "date dates datetime timestamp datum fecha dato pvm tarih дата 日付 날짜 日期",
  when: "day night when time played bowled started data tag jour dia dag",
  week: WEEK_WORDS,
  event: "event league season tournament competition liga ligue saison turnier tournoi torneo",
  lane: "lane lanes bahn piste pista baan bana rata レーン",
  centre: "centre center venue location alley house place site city where ort halle lieu lugar",
  pattern: "pattern patterns oil condition conditions",
  notes: "note notes remark remarks comment comments memo bemerkung notiz remarque nota notas",
  status: "status attendance type kind",
  practice: "practice training",
  absent: "absent absentee blind abwesend ciego",
  present: "present attended anwesend aanwezig presente",
  vacant: "vacant vacancy",
  rules: "rules ruleset",
  game: "game gm spiel partie ligne partida juego linea jogo partita spel peli gra hra oyun игра партия 局 ゲーム 게임",
  games: "games gms gp spiele parties partidas juegos partite spellen ゲーム数",
  score: `score scores result final stated ergebnis resultat resultado punteggio puntuacion wynik tulos skor результат
    счет 得分 スコア 점수 得点`,
  pins: "pins pin pinfall holz quilles pinos birilli",
  scratch: "scratch scr net netto without excl",
  total: `total totals tot sum subtotal gesamt summe totaal totalt totale summa suma somme yhteensa razem celkem toplam
    итого всего сумма 总分 合計 合计 합계`,
  series: "series ser serie",
  average: `average averages avg ave mean schnitt durchschnitt moyenne moy promedio media gemiddelde gem snitt keskiarvo
    srednia prumer ortalama среднее アベレージ 平均 평균`,
  handicap:
    "handicap hdcp hcp hcap hdc hc hdp hndcp hdcap handi spot allowance gross adjusted brutto ハンデ ハンディ 핸디",
  entering: "entering enter ent ea entry book starting start initial",
  extreme: "high highest hi best max maximum hochstes bestes meilleure top low lowest worst min minimum hg hs pb",
  marks: "marks rolls throws balls notation scoresheet linescore scoreline string counts shots",
  frame: "frame frm fr フレーム",
  frames: "frames",
  ball: "ball throw roll shot try delivery wurf lancer tiro",
  fill: "fill bonus extra",
  running: "running cumulative",
  leave: "leave leaves left standing",
  split: "split",
  foul: "foul",
  count: "count cnt",
  id: "id no nr num number index",
  points: "points pts puntos punkte punti",
  /** Neither a score, nor a bowler's name, nor the date of a game. */
  other: `rank pos position platz rang age birth born dob bday year joined expires expiry anniversary gender group sex
    height weight grade phone email address zip equipment fee fees dues paid owed
    owes balance prize winnings cost price amount won lost win wins loss losses ties strike strikes spare spares splits
    opens gutters fouls speed diff difference margin percent pct rate ratio target goal predicted previous prev prior
    override example sample birthday birthdate geburtsdatum geburtstag naissance nacimiento nascita nascimento geboortedatum urodzenia
    рождения`,
  filler: "of the and at on in for per with plus incl is s my your 第 full bowling used list sheet",
};

export type Topic = keyof typeof VOCABULARY;

/** These letters have a topic only beside a number, as in G1, F2B1 or W3. */
const INITIALS: Readonly<Record<string, Topic>> = { g: "game", f: "frame", b: "ball", t: "ball", r: "ball", w: "week" };
const MIN_COMPOUND_PART_LENGTH = 3;

const TOPIC_BY_WORD = new Map(
  Object.entries(VOCABULARY).flatMap(([topic, words]) =>
    words
      .normalize("NFKD")
      .split(/\s+/)
      .map((word) => [word, topic as Topic] as const),
  ),
);

/** Whether a vocabulary word is also a person's name or initials. */
export function isAlsoName(text: string): boolean {
  return /^(?:max|min|best|low|gem|ave|net|gross|dia|dag|h[cgs]|pb|price|rang|lane|ball|ort|won|win|sum|summ?a)$/i.test(
    text,
  );
}

/** Returns two topics for a compound such as "totalscore", and none for an unknown word. */
export function getWordTopics(word: string, isBesideNumber: boolean): Topic[] {
  const topic = TOPIC_BY_WORD.get(word) ?? (isBesideNumber && word.length === 1 ? INITIALS[word] : undefined);
  if (topic) return [topic];
  for (let index = MIN_COMPOUND_PART_LENGTH; index <= word.length - MIN_COMPOUND_PART_LENGTH; index++) {
    const [first, second] = [TOPIC_BY_WORD.get(word.slice(0, index)), TOPIC_BY_WORD.get(word.slice(index))];
    if (first && second) return [first, second];
  }
  return [];
}
