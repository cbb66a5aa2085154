// Hangman in a web page. Serve the repository's root, and open examples/web/ (add ?seed=a for the same words each time).
import { HangmanGame, WordGenerator } from "@wordgames/core";
import { defineEnglishWord, englishWords } from "@wordgames/core/en";

const seed = new URLSearchParams(location.search).get("seed") ?? undefined;
const words = new WordGenerator(
  englishWords("easy").map(({ word }) => word),
  { seed },
);
let game = new HangmanGame(words.getWord());

const buttons = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => {
  const button = Object.assign(document.createElement("button"), { textContent: letter });
  button.onclick = () => {
    game.guess(letter);
    draw();
  };
  return button;
});

function draw() {
  const { status, display, remaining, guesses, secret } = game.view();
  document.querySelector("#word").textContent = secret ?? display;
  document.querySelector("#status").textContent =
    status === "playing" ? `Wrong guesses left: ${remaining}` : `You ${status}. It means: ${defineEnglishWord(secret)}`;
  for (const button of buttons) button.disabled = status !== "playing" || guesses.includes(button.textContent);
}

document.querySelector("#letters").append(...buttons);
document.querySelector("#again").onclick = () => {
  game = new HangmanGame(words.getWord());
  draw();
};
draw();
