import type { ApplicationPlayTexts, ApplicationTexts } from "../../en/texts/application.ts";
import { agree, games, plural, words } from "../counts.ts";

export const playTexts: ApplicationPlayTexts = {
  locale: "pt-BR",
  yes: "Sim",
  no: "Não",
  inLanguage: (title, language) => `${title} (${language})`,
  next: (what) => `A seguir: ${what}`,
  daily: {
    progress: (done, all) => `${done} de ${all} ${agree(done, { one: "feito", other: "feitos" })}`,
    streak: (days) => `sequência de ${plural(days, { one: "dia", other: "dias" })}`,
    done: "Feito",
    leftOver: (title, day) =>
      `Você não terminou o desafio de ${title} de ${day}. Ele está no calendário e ainda conta para a sua sequência.`,
    withOthers: (streak, days) => `${streak} (com os outros jogos, ${days})`,
    outsideStreak: "Os desafios de dias anteriores não aumentam a sua sequência.",
  },
  friend: { you: "Você", friend: "Quem enviou" },
  match: {
    usualName: (side) => `Pessoa ${side}`,
    rules: "Cada um escolhe uma palavra na sua vez. Se a outra pessoa acertar, o ponto é dela. Se errar, é seu.",
    askFirst: (usual) => `Quem escolhe a primeira palavra (${usual})`,
    askSecond: (usual) => `Quem adivinha primeiro (${usual})`,
    sameName: "As duas pessoas precisam ter nomes diferentes.",
    sets: (setter, guesser) => `${setter} digita uma palavra secreta enquanto ${guesser} não olha.`,
    guesses: (name) => `${name} adivinha.`,
    point: (name) => `Ponto para ${name}.`,
    score: (one, points, other, others) => `Placar: ${one} tem ${points} e ${other} tem ${others}.`,
    wins: (name) => `${name} venceu o duelo.`,
    draw: "O duelo terminou empatado.",
  },
  grids: {
    checkWord: "Conferir palavra",
    checkAll: "Conferir tudo",
    revealLetter: "Revelar letra",
    revealWord: "Revelar palavra",
    found: "achada",
  },
  noDictionary: "Não há dicionário para o idioma desta lista.",
  unknownGame: (name) => `Não existe o jogo “${name}”.`,
  badRules: (title) => `Não dá para jogar ${title} com essas regras.`,
  noWordsIn: () => "Não há palavras nesse idioma.",
  noTheme: (theme) => `Não existe o tema “${theme}”.`,
  noLevel: (language, levels) => `${language} só tem os níveis ${levels.join(" e ")}.`,
  dailyNeedsList: (title) => `${title} só tem desafio diário com um tema ou com uma lista sua.`,
  noDaily: (title) => `Não há desafio do dia de ${title} nessa data.`,
  conflicts: {
    "finished-elsewhere": "Esta partida já foi terminada em outra janela. Vale aquele resultado.",
    "newer-version":
      "Não dá para salvar esta partida aqui, porque ela foi salva por uma versão mais nova do wordgames.",
  },
  canStillPlay: "Você ainda pode jogar.",
  notOutYet: (day) => `O desafio de ${day} ainda não saiu.`,
  unanswered: "Você não respondeu, então nada mudou.",
  noSuchGame: "Essa partida não está salva aqui.",
  noGame: {
    finished: (player) => `“${player}” não tem nenhuma partida terminada.`,
    unfinished: (player) => `“${player}” não tem nenhuma partida para terminar.`,
  },
  nothingToReview: (player) => `“${player}” ainda não tem nenhuma partida para o treinador analisar.`,
  foundAndMissed: (letter) =>
    `O “${letter}” não pode estar na palavra e também nas letras erradas. Confira o que você digitou.`,
};

export const texts: ApplicationTexts = {
  ...playTexts,
  menu: {
    today: "Hoje",
    more: { label: "Mais", summary: "Praticar, calendário, treinador, configurações" },
    moreWithDue: (due) => `${due}; calendário, configurações`,
    archive: { label: "Calendário", summary: "Veja outros dias e jogue os desafios que faltam" },
  },
  practice: {
    movedOn: (word, day, isTomorrow) =>
      `Muito bem! Você vai ver “${word}” de novo ${isTomorrow ? "amanhã" : `em ${day}`}.`,
    notDue: (word, day, isTomorrow) =>
      `Você já acertou “${word}”. Essa palavra volta ${isTomorrow ? "amanhã" : `em ${day}`}.`,
    mastered: (word) => `Você já aprendeu “${word}” e não precisa mais praticar essa palavra.`,
    notFirstTry: (word) => `Continue praticando “${word}” até acertar sem tentativas a mais.`,
    helped: (word) => `Continue praticando “${word}” até acertar sem ajuda.`,
    missed: (word) => `Continue praticando “${word}”.`,
    dueAgain: (word) => `“${word}” voltou para a sua lista de palavras para praticar.`,
    allMovedOn: (list) => `Por hoje está feito: ${list}`,
    allMastered: (list) => `Você já aprendeu: ${list}`,
    allStillDue: (list) => `Continue praticando: ${list}`,
    more: (count, language) => `${words(count)} em ${language}`,
  },
  players: {
    title: "Pessoas",
    add: { label: "Nova pessoa", summary: "Digite um nome" },
    askName: "Seu nome",
    askNewName: (player) => `Novo nome para “${player}”`,
    askInto: (player) => `Juntar “${player}” com quem`,
    played: (count) => games(count),
    isPlaying: "jogando agora",
    none: "Ninguém jogou aqui ainda.",
    actions: {
      choose: { label: "Escolher", summary: "Jogue com este nome de agora em diante" },
      rename: { label: "Renomear", summary: "Mude o nome sem perder as partidas" },
      merge: { label: "Juntar", summary: "Passe todas as partidas para outra pessoa" },
      export: { label: "Exportar", summary: "Salve as partidas em um arquivo, para outro aparelho" },
      delete: { label: "Apagar", summary: "Apague o nome e todas as partidas dessa pessoa" },
    },
    askOwner: (name) => `Alguém jogou aqui sem dizer o nome. Foi você, ${name}?`,
    ownerMeans: "Se foi, essas partidas e a sequência passam a ser suas.",
    askMerge: (from, into) => `Juntar “${from}” com “${into}”?`,
    mergeMeans: (from, into) =>
      `“${into}” fica com todas as partidas, e o nome “${from}” é apagado. Não dá para desfazer.`,
    askDelete: (player) => `Apagar “${player}”?`,
    deleteMeans: (count) => `Isso apaga ${games(count)} para sempre. Para guardar uma cópia, escolha Exportar antes.`,
    renamed: (from, to) => `“${from}” agora se chama “${to}”.`,
    merged: (from, into, count) => `“${into}” recebeu ${games(count)} de “${from}”.`,
    repeats: (count) => `Desafios do dia jogados com os dois nomes: ${count}. Só conta a primeira partida de cada um.`,
    deleted: (player) => `O nome “${player}” foi apagado.`,
    unknown: (name) => `Não há ninguém com o nome “${name}”.`,
    taken: (name) => `Já existe alguém com o nome “${name}”. Se for a mesma pessoa, escolha Juntar.`,
    samePlayer: "É a mesma pessoa.",
  },
  setup: {
    usual: "Padrão",
    maxWrongGuesses: "Erros permitidos",
    maxGuesses: "Tentativas permitidas",
    daily: {
      label: "Desafio",
      off: { label: "Qualquer", summary: "Um novo a cada vez" },
      on: { label: "Diário", summary: "Um por dia com estas palavras, o mesmo para todos" },
    },
    strict: {
      label: "Correção",
      off: { label: "Comum", summary: "Maiúsculas não contam, e outra palavra não gasta tentativa" },
      on: { label: "Rigorosa", summary: "Todo erro conta, até o de letra maiúscula" },
    },
    dictation: {
      label: "Pistas",
      off: { label: "Mostrar a pista", summary: "Veja a pista e, se houver voz, ouça a palavra" },
      on: { label: "Ditado", summary: "Só ouça a palavra. Se não houver voz, você vê a pista" },
    },
    directions: {
      label: "Direções",
      normal: { label: "Normal", summary: "Na horizontal, na vertical e na diagonal" },
      easy: { label: "Fácil", summary: "Só na horizontal e na vertical" },
      hard: { label: "Difícil", summary: "Nas oito direções, até de trás para a frente" },
    },
    cluesOnly: {
      label: "Lista",
      off: { label: "Palavras", summary: "Ver as palavras que é preciso achar" },
      on: { label: "Pistas", summary: "Ver só a pista de cada palavra" },
    },
    realWords: {
      label: "Tentativas",
      off: { label: "Qualquer letra", summary: "Vale até palavra que não existe" },
      on: { label: "Só palavras", summary: "A palavra precisa estar na lista ou no dicionário" },
    },
  },
  importing: {
    sameName: (name, path) =>
      `Talvez “${name}” de ${path} não seja a mesma pessoa que joga aqui com esse nome. As partidas das duas ficaram juntas.`,
    namesake: (name, path, player) =>
      `“${name}” de ${path} agora se chama “${player}”. Outra pessoa com esse nome jogou o mesmo desafio de outro jeito.`,
    nameless: "As partidas sem nome aparecem com o nome do arquivo ou da pasta.",
    heldBy: (name, path, player) => `As partidas de “${name}” em ${path} já estão aqui. Elas são de “${player}”.`,
    repeats: (player, count) =>
      `“${player}” já tinha jogado ${count} destes desafios do dia. As duas partidas ficam salvas, mas só a primeira conta.`,
    askSame: (name, path, player) => `“${name}” de ${path} é a mesma pessoa que “${player}” aqui?`,
    bothPlayed: "As duas jogaram o mesmo desafio do dia. Se forem uma pessoa só, conta a primeira partida.",
    onlyTheName: "Elas não têm partidas em comum. Responda não para que continuem separadas.",
    wasRenamed: "Uma delas já teve o nome da outra.",
    askNameless: (count, path) =>
      `${path} tem ${games(count)} sem nome. ${agree(count, { one: "Ela é sua", other: "Elas são suas" })}?`,
    askYou: (name) => `Você é “${name}”?`,
    youMeans: "Se for, esse também vai ser o seu nome aqui.",
    mayBe: (name, player) => `Se “${name}” e “${player}” forem a mesma pessoa, junte as duas em Pessoas.`,
    unfinished: (count) => `${agree(count, { one: "Ficou", other: "Ficaram" })} de fora ${games(count)} por terminar.`,
    tryAgain: "Importe o arquivo de novo quando isso for resolvido. Nenhuma partida vai contar duas vezes.",
  },
};
