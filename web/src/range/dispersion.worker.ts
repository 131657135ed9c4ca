import { serve } from "../background";
import { dispersion } from "./dispersion";

serve(dispersion);
