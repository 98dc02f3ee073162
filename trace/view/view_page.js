// Starts the page that `stpe view` writes. Its last picture is of the leader.

document.addEventListener("DOMContentLoaded", async () => {
  const [stepper] = mountSteppers();
  const { steps, frame } = stepper.run;
  stepper.element.focus({ preventScroll: true });
  // There is only one stepper here, so the keys work wherever the focus is.
  document.addEventListener("keydown", (event) => {
    if (event.target === document.body) stepper.onKey(event);
  });
  if (!steps.some((step) => step.kind === "leader")) return;
  const label = say("stepper.show-leader");
  const leader = new Picture(element("div", { class: "picture leader" }));
  leader.describe(label);
  stepper.element.after(element("h2", {}, label), leader.element);
  leader.show(await frame(steps.length));
});
