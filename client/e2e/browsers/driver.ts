/** One tab of a browser that ends with the test: the little that is asked of every engine alike. */
export interface Driver {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Runs `read` in the page. */
  evaluate<Result, Argument>(read: (argument: Argument) => Result, argument?: Argument): Promise<Result>;
  /** Clicks with the mouse on the first element that an XPath finds. */
  click(xpath: string): Promise<void>;
  keyDown(letter: string): Promise<void>;
  keyUp(letter: string): Promise<void>;
}

/** Small, because a machine with no GPU draws WebGL in software. */
export const WINDOW = { width: 640, height: 400 };
