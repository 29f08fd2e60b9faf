import type { MoveBy } from '../options';
import type { EndpointSettings } from '../providers/endpoint';
import type { Recall } from './conversation';

/** A file that the user wrote. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Model extends EndpointSettings, Recall {
  readonly prompt: string;
  readonly promptName: string | undefined;
  readonly template: TextFile | undefined;
  readonly moveBy: MoveBy;
  readonly systemRole: boolean;
  readonly attempts: number;
}
