/** A drag that has not been heard from for this long has left the page. */
const DRAG_MS = 600;

const holdsFiles = ({ dataTransfer }: DragEvent): boolean => Boolean(dataTransfer?.types.includes('Files'));

/** Takes files dropped on the page. It returns what puts up the cover that keeps the story's frame from taking them. */
export function watchDrops(onDrop: (files: File[]) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const uncover = (): void => document.body.removeAttribute('data-dropping');
  const cover = (): void => {
    clearTimeout(timer);
    document.body.toggleAttribute('data-dropping', true);
    timer = setTimeout(uncover, DRAG_MS);
  };
  addEventListener('dragover', (event) => holdsFiles(event) && (event.preventDefault(), cover()));
  addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    uncover();
    if (event.dataTransfer?.files.length) onDrop([...event.dataTransfer.files]);
  });
  return cover;
}
