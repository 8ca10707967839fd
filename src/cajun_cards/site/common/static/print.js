/** Any Print button, including one that is drawn later. */

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
});

export {};
