/** Answers a press on a card or a button with the verdict that the engine wrote into the page: see question.html. */
for (const verdict of document.querySelectorAll("[data-replies]")) {
  const question = verdict.closest(".step");
  const replies = JSON.parse(verdict.dataset.replies);
  const replyTo = (button) => replies.find(({ values }) => values.includes(button.dataset.value));
  const buttons = [...question.querySelectorAll("[data-act=choose]")].filter(replyTo);

  const choose = (chosen) => {
    const { isRight, reply } = replyTo(chosen);
    for (const button of buttons) {
      button.classList.toggle("right", replyTo(button).isRight);
      button.classList.toggle("wrong", button === chosen && !isRight);
      button.classList.toggle("chosen", button === chosen);
    }
    const heading = document.createElement("b");
    heading.textContent = verdict.dataset[isRight ? "right" : "wrong"];
    verdict.className = `verdict ${isRight ? "right" : "wrong"}`;
    verdict.replaceChildren(heading, ` ${reply}`);
  };

  for (const button of buttons) {
    button.removeAttribute("aria-disabled");
    button.onclick = () => choose(button);
  }
  for (const part of question.querySelectorAll(".options, .verdict")) part.hidden = false;
}
